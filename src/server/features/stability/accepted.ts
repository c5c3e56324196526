import type { Context } from '../../../fca/context';
import type { Implication } from '../../../fca/implications/basis';
import { refutes } from '../../../fca/implications/exploration';
import type { ContextChange, NamedImplication } from '../../../protocol/stability';
import { InputError } from '../../../support/input-error';
import { listOf } from '../../../support/wording';

/** An accepted implication by index, or why it no longer counts. */
function resolve(context: Context, { premise, conclusion }: NamedImplication): Implication | string {
  const missing = [...premise, ...conclusion].find((name) => !context.attributes.includes(name));
  if (missing !== undefined) return `${missing} is no longer an attribute.`;
  const indices = (names: string[]): number[] => names.map((name) => context.attributes.indexOf(name));
  const implication = { premise: indices(premise), conclusion: indices(conclusion) };
  const counterexample = context
    .extentOf(implication.premise)
    .find((object) => refutes(new Set(context.rows.at(object)), implication));
  return counterexample === undefined ? implication : `${context.objects[counterexample]} contradicts it.`;
}

/** Those that still hold, and for each that was accepted, why it no longer counts, if so. */
export function resolveAccepted(
  context: Context,
  accepted: readonly NamedImplication[],
): { holding: Implication[]; lapsed: (string | null)[] } {
  const resolved = accepted.map((implication) => resolve(context, implication));
  return {
    holding: resolved.filter((each) => typeof each !== 'string'),
    lapsed: resolved.map((each) => (typeof each === 'string' ? each : null)),
  };
}

interface Row {
  name: string;
  attributes: Set<number>;
}

/** The objects that a change adds or gives more attributes, as they would then be. */
function changedRows(context: Context, change: ContextChange): Row[] {
  const row = (object: number, more: readonly number[]): Row => ({
    name: context.objects[object]!,
    attributes: new Set([...context.rows.at(object), ...more]),
  });
  if (change.op === 'add')
    return change.side === 'objects' ? [{ name: change.name, attributes: new Set(change.crosses) }] : [];
  if (change.op !== 'cross') return [];
  return change.side === 'objects'
    ? [row(change.index, change.crosses)]
    : change.crosses.map((object) => row(object, [change.index]));
}

export function checkChange(
  context: Context,
  change: ContextChange,
  accepted: readonly Implication[],
  refuting?: Implication,
): void {
  const named = (attributes: number[]): string =>
    listOf(
      attributes.map((attribute) => context.attributes[attribute]!),
      5,
    );
  if ('name' in change) {
    const merged = change.op === 'merge' ? change.indices : [];
    if (context[change.side].some((name, index) => name === change.name && !merged.includes(index))) {
      throw new InputError(`The name ${change.name} is taken.`);
    }
  }
  for (const { name, attributes } of changedRows(context, change)) {
    if (refuting && !refutes(attributes, refuting)) {
      const has = refuting.premise.length > 0 ? `have ${named(refuting.premise)}, and ` : '';
      const lacks = `${refuting.conclusion.length > 1 ? 'at least one of ' : ''}${named(refuting.conclusion)}`;
      throw new InputError(`${name} is no counterexample: it must ${has}lack ${lacks}.`);
    }
    const broken = accepted.find((implication) => refutes(attributes, implication));
    if (!broken) continue;
    const subject = broken.premise.length > 0 ? `whatever has ${named(broken.premise)}` : 'everything';
    const lacking = broken.conclusion.filter((attribute) => !attributes.has(attribute));
    throw new InputError(`${name} contradicts what you accepted: ${subject} has ${named(lacking)}.`);
  }
}
