import { unique } from '../support/collections';
import { InputError } from '../support/input-error';
import { listOf } from '../support/wording';
import type { Workspace } from '../workspace/workspace';
import { type Finding, gatherFindings } from './check/findings';
import { printProblems } from './check/text';
import type { Input } from './inputs';

/** The one suggestion that each id names, on the default list or not. */
export function findByIds(workspace: Workspace, inputs: readonly Input[], ids: readonly string[]): Finding[] {
  const { findings, problems } = gatherFindings(workspace, inputs, true);
  printProblems(problems);
  return ids.map((id) => {
    const found = findings.filter(({ suggestion }) => suggestion.id === id);
    const files = unique(found.map(({ file }) => file));
    if (files.length > 1)
      throw new InputError(`${listOf(files, 3)} each have a suggestion ${id}. Name just one of them.`);
    if (!found[0])
      throw new InputError(`No suggestion has the id ${id}. "classlift check --all" lists the current ones.`);
    return found[0];
  });
}
