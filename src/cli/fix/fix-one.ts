import { planFixes } from '../../factorize/fixes/plan';
import { analysisOptions } from '../../options/analysis';
import { InputError } from '../../support/input-error';
import type { Trial } from '../../workspace/trial';
import { writeFix } from '../../workspace/write-fix';
import type { Finding } from '../check/findings';
import { printNote } from '../terminal';

/** Applies the chosen fix of one suggestion to a trial, or else its best. The others are listed for next time. */
export function fixOne(trial: Trial, finding: Finding, { name, choice }: { name?: string; choice?: number }): void {
  const { diagram, suggestion, model, uri, range } = finding;
  const refuse = (message: string): never => {
    throw new InputError(message, { uri, line: range.start.line + 1 });
  };
  const options = trial.workspace.options(analysisOptions, model);
  const fixes = planFixes(diagram.model, suggestion, options, name).map((fix) => writeFix(diagram, fix));
  const best =
    fixes.find((fix) => !fix.disabled && (name === undefined || fix.newName)) ??
    fixes.find((fix) => fix.disabled) ??
    fixes[0];
  const fix = choice ? fixes[choice - 1] : best;
  if (!fix) return refuse(fixes.length ? `--choice must be from 1 to ${fixes.length}.` : 'This suggestion has no fix.');
  if (name !== undefined && !fix.disabled && !fix.newName)
    refuse(`"${fix.title}" adds no class, so it takes no --name.`);
  const obstacle = fix.disabled ?? trial.attempt(model, fix.edits, { preserving: fix.preserving });
  if (obstacle) refuse(`"${fix.title}" can't be applied. ${obstacle}`);
  printNote(fix.title);
  for (const [index, other] of fixes.entries()) {
    if (other !== fix && !other.disabled) printNote(`  or --choice ${index + 1}: ${other.title}`);
  }
}
