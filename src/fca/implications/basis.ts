import { compareText } from '../../support/collections';
import { type Monitor, unmonitored } from '../../support/monitor';
import type { Context } from '../context';
import { lowestBit, pack } from '../sets/bit-matrix';
import { indicesBelow } from '../sets/sorted';
import { PseudoIntentSearch } from './pseudo-intents';

const MAX_IMPLICATIONS = 200_000;
/** The search passes through every intent. */
const MAX_INTENTS = 20_000_000;

/** Whatever has the attributes of the premise has those of the conclusion. The two share none. */
export interface Implication {
  premise: number[];
  conclusion: number[];
}

export interface BasisImplication extends Implication {
  /** The number of objects that have the premise. */
  support: number;
}

export interface BasisLimits {
  intents?: number;
  monitor?: Monitor;
}

/**
 * Visits the Duquenne-Guigues basis, each implication after those whose premise is within its own, while the visitor
 * returns true. Returns whether it came to the end.
 */
export function visitBasis(
  context: Context,
  visit: (implication: BasisImplication) => boolean,
  { intents = MAX_INTENTS, monitor = unmonitored }: BasisLimits = {},
): boolean {
  const { columns, attributes, objectCount, attributeCount } = context;
  // With the rarest attributes first, few sets are reached that belong to another branch.
  const order = indicesBelow(attributeCount).sort(
    (a, b) => columns.size(a) - columns.size(b) || compareText(attributes[a]!, attributes[b]!),
  );
  const rows = pack(columns.select(order).transposed(objectCount), attributeCount);
  const listed = (bits: Int32Array, except?: Int32Array): number[] => {
    const found: number[] = [];
    bits.forEach((word, at) => {
      for (let left = word & ~(except?.[at] ?? 0); left; left &= left - 1)
        found.push(order[32 * at + lowestBit(left)]!);
    });
    return found.sort((a, b) => a - b);
  };
  const onFound = (premise: Int32Array, closure: Int32Array, support: number): boolean =>
    visit({ premise: listed(premise), conclusion: listed(closure, premise), support });
  return new PseudoIntentSearch(rows, objectCount, attributeCount, onFound, intents, monitor).run();
}

/** The best supported first. A basis that is not complete holds only implications of the complete one. */
export function canonicalBasis(
  context: Context,
  limits: BasisLimits = {},
): { implications: BasisImplication[]; complete: boolean } {
  const implications: BasisImplication[] = [];
  const complete = visitBasis(
    context,
    (implication) => {
      limits.monitor?.progress(`Implications found: ${implications.length}`);
      return implications.push(implication) < MAX_IMPLICATIONS;
    },
    limits,
  );
  implications.sort((a, b) => b.support - a.support || a.premise.length - b.premise.length);
  return { implications, complete };
}
