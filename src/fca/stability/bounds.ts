import type { Context } from '../context';
import { allBits } from '../sets/all-bits';
import { wordsFor } from '../sets/bit-matrix';
import type { Indices } from '../sets/sorted';

/** A stability index lies from `low` to `high`. It is exact where they are equal. */
export interface Bounds {
  low: number;
  high: number;
}

/** The objects of an extent that lack some attribute, as bits by their place in the extent. */
interface Gap {
  size: number;
  bits: Int32Array;
}

/** For each lower cover, the objects that it lacks; the smallest gaps first. */
function gapsOf(context: Context, extent: Indices): Gap[] {
  const everyone = allBits(extent.length);
  const wholeGap = (): Gap => ({ size: extent.length, bits: everyone.slice() });
  const byAttribute = new Array<Gap | undefined>(context.attributeCount);
  const met: Gap[] = [];
  extent.forEach((object, place) => {
    for (const attribute of context.rows.at(object)) {
      const gap = (byAttribute[attribute] ??= met[met.push(wholeGap()) - 1]!);
      gap.bits[place >>> 5]! ^= 1 << place;
      gap.size--;
    }
  });
  const gaps = met.filter(({ size }) => size > 0);
  if (met.length < context.attributeCount && extent.length > 0) gaps.push(wholeGap());
  const minimal: Gap[] = [];
  for (const gap of gaps.sort((a, b) => a.size - b.size)) {
    if (!minimal.some(({ bits }) => bits.every((word, at) => (word & ~gap.bits[at]!) === 0))) minimal.push(gap);
  }
  return minimal;
}

/**
 * Bounds on a concept's intensional stability, from the context alone. A random subset of the extent keeps the intent
 * if it meets every gap. Those events are independent for disjoint gaps, and never work against each other (Harris).
 */
export function intensionalBounds(context: Context, extent: Indices): Bounds {
  const used = new Int32Array(wordsFor(extent.length));
  const bounds = { low: 1, high: 1 };
  for (const { size, bits } of gapsOf(context, extent)) {
    bounds.low *= 1 - 2 ** -size;
    if (bits.some((word, at) => word & used[at]!)) continue;
    bounds.high *= 1 - 2 ** -size;
    bits.forEach((word, at) => (used[at]! |= word));
  }
  return bounds;
}
