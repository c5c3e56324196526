import { countOf } from '../../support/wording';
import { analyzeFile } from '../../workspace/analysis';
import { fixAll } from '../../workspace/fix-all';
import type { Trial } from '../../workspace/trial';
import { printProblems } from '../check/text';
import type { Input } from '../inputs';
import { printNote, reportError, shownPath, terminalMonitor } from '../terminal';

/** Takes each input to its fixpoint. One that shares a file with a later one is looked at again once that changed. */
export function fixEvery(trial: Trial, inputs: readonly Input[]): void {
  const monitor = terminalMonitor();
  const paths = new Map(inputs.map(({ uri, path }) => [uri, path]));
  const waiting = new Set(paths.keys());
  const remaining = new Map<string, number>();
  let applied = 0;
  for (const uri of waiting) {
    waiting.delete(uri);
    try {
      const { problems, files } = analyzeFile(trial.workspace, uri, monitor);
      const located = problems.map(({ span, ...rest }) => ({
        ...rest,
        ...trial.workspace.locate(span),
        file: paths.get(span.uri) ?? shownPath(span.uri),
      }));
      if (!remaining.has(uri)) printProblems(located);
      const result = fixAll(trial, uri, monitor);
      for (const { title, reason } of result.refused) printNote(`${paths.get(uri)}: left out "${title}". ${reason}`);
      remaining.set(uri, result.remaining);
      applied += result.applied;
      if (result.applied > 0)
        for (const other of trial.readersOf(uri, files)) if (remaining.has(other)) waiting.add(other);
    } catch (error) {
      reportError(error, uri);
    }
  }
  const left = [...remaining.values()].reduce((sum, count) => sum + count, 0);
  const rest = left
    ? ` ${countOf(left, 'suggestion')} with no preserving fix ${left === 1 ? 'is' : 'are'} left: see "classlift check".`
    : '';
  printNote(`${applied ? countOf(applied, 'preserving fix', 'preserving fixes') : 'Nothing to fix'}.${rest}`);
}
