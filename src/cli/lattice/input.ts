import type { Subject } from '../../diagram/concepts/subject';
import { isContextFile, readContexts } from '../../formats/contexts';
import type { Family } from '../../rca/family';
import type { RcaOptions } from '../../rca/run';
import { readText } from '../../workspace/disk';
import { printNote, shownPath, uriOf } from '../terminal';
import type { LatticeFlags } from './flags';

export interface Input {
  family: Family;
  defaults: RcaOptions;
  /** The words that a drawing labels it with. */
  subject(): Promise<Subject>;
}

export async function readInput(path: string, flags: LatticeFlags): Promise<Input> {
  // The model readers are loaded only for a model.
  if (!isContextFile(path)) return (await import('./model-input')).readModelInput(path, flags);
  const uri = uriOf(path);
  const file = readContexts({ uri, text: readText(uri) }, flags.csv);
  const { family, assumption } = file;
  if (assumption) printNote(`${shownPath(uri)}: warning: ${assumption} If the layout is wrong, give it with --csv.`);
  return {
    family,
    defaults: { structure: 'lattice' },
    subject: async () => (await import('../../diagram/concepts/context-subject')).contextSubject(file),
  };
}
