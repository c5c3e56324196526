import { getOrCreate } from '../../support/collections';
import type { Context } from '../context';
import { allBits } from '../sets/all-bits';
import { wordsFor } from '../sets/bit-matrix';
import type { Indices } from '../sets/sorted';

/** A stability index lies from `low` to `high`. It is exact where they are equal. */
export interface Bounds {
  low: number;
  high: number;
}

/** The objects of an extent that have some attribute, as bits by their place in the extent. The others are its gap. */
interface Holders {
  size: number;
  bits: number[];
}

function isWithin({ bits }: Holders, outer: Holders): boolean {
  for (let word = 0; word < bits.length; word++) if (bits[word]! & ~outer.bits[word]!) return false;
  return true;
}

/** The extents of the lower covers, the largest first. */
function lowerCovers(context: Context, extent: Indices): Holders[] {
  const nobody = (): Holders => ({ size: 0, bits: new Array<number>(wordsFor(extent.length)).fill(0) });
  const byAttribute = new Map<number, Holders>();
  extent.forEach((object, place) => {
    for (const attribute of context.rows.at(object)) {
      const holders = getOrCreate(byAttribute, attribute, nobody);
      holders.bits[place >>> 5]! |= 1 << place;
      holders.size++;
    }
  });
  const all = [...byAttribute.values(), ...(byAttribute.size < context.attributeCount ? [nobody()] : [])];
  const covers: Holders[] = [];
  for (const holders of all.filter(({ size }) => size < extent.length).sort((a, b) => b.size - a.size)) {
    if (!covers.some((cover) => isWithin(holders, cover))) covers.push(holders);
  }
  return covers;
}

/**
 * Bounds on a concept's intensional stability, from the context alone. A random subset of the extent keeps the intent
 * if it meets every gap. Those events are independent for disjoint gaps, and never work against each other (Harris).
 */
export function intensionalBounds(context: Context, extent: Indices): Bounds {
  const everyone = allBits(extent.length);
  const untouched = everyone.slice();
  const bounds = { low: 1, high: 1 };
  for (const { size, bits } of lowerCovers(context, extent)) {
    const chanceOfMeeting = 1 - 2 ** (size - extent.length);
    bounds.low *= chanceOfMeeting;
    if (everyone.some((word, at) => word & ~bits[at]! & ~untouched[at]!)) continue;
    bounds.high *= chanceOfMeeting;
    bits.forEach((word, at) => (untouched[at]! &= word));
  }
  return bounds;
}
