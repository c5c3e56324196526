import { Option } from 'commander';
import { CSV_LAYOUTS } from '../formats/contexts/context-file';
import { InputError } from '../support/input-error';
import { listOf } from '../support/wording';

export const csvOption = (): Option =>
  new Option('--csv <layout>', 'How to read a CSV file. (default: by its content)').choices(CSV_LAYOUTS);

/** The context that `--context` names, in any letter case. */
export function indexOfContext(names: readonly string[], name: string): number {
  const index = names.includes(name)
    ? names.indexOf(name)
    : names.findIndex((one) => one.toLowerCase() === name.toLowerCase());
  if (index < 0) throw new InputError(`There is no context "${name}". The file has ${listOf(names, 10)}.`);
  return index;
}
