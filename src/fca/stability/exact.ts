import type { Monitor } from '../../support/monitor';
import { IndexLists } from '../sets/index-lists';
import { IntBuffer } from '../sets/int-buffer';
import { indicesBelow, NONE } from '../sets/sorted';
import type { Structure } from '../structure';

/** The most steps, counted as cover edges times irreducible concepts, that exact indices may take. */
const MAX_EXACT_STEPS = 2e9;

/** A lattice, right side up or upside down. `sizes` grow towards its top, and `coSizes` towards its bottom. */
interface Order {
  above: IndexLists;
  below: IndexLists;
  sizes: Int32Array;
  coSizes: Int32Array;
}

/** 2^-n. Beyond the table's end it is too small for a double. */
const HALVINGS = Float64Array.from({ length: 1076 }, (_, n) => 2 ** -n);
const halved = (times: number): number => HALVINGS[Math.min(times, HALVINGS.length - 1)]!;

const irreducibles = (above: IndexLists): Int32Array => indicesBelow(above.count).filter((at) => above.size(at) === 1);

/** Where extents are long, it is quicker to count each attribute in every concept below it than to derive intents. */
function intentSizes(lattice: Structure, { starts, items }: IndexLists, monitor: Monitor): Int32Array {
  if (lattice.context.attributeCount > lattice.context.objectCount) {
    return indicesBelow(lattice.size).map((concept) => (monitor.checkpoint(), lattice.intent(concept).length));
  }
  const sizes = new Int32Array(lattice.size);
  const reachedBy = new Int32Array(lattice.size).fill(NONE);
  const queue = new Int32Array(lattice.size);
  for (let attribute = 0; attribute < lattice.context.attributeCount; attribute++) {
    monitor.checkpoint();
    queue[0] = lattice.attributeConcept(attribute);
    for (let next = 0, end = 1; next < end; next++) {
      const concept = queue[next]!;
      sizes[concept]!++;
      for (let at = starts[concept]!; at < starts[concept + 1]!; at++) {
        if (reachedBy[items[at]!] !== attribute) reachedBy[(queue[end++] = items[at]!)] = attribute;
      }
    }
  }
  return sizes;
}

/**
 * The subtractions that invert a sum over all lower concepts, as pairs (upper, lower): Björklund et al., "Fast zeta
 * transforms for lattices with few irreducibles". A concept is paired with its meet with each irreducible in turn,
 * if the two lie below the same earlier irreducibles. Concepts must be numbered from the bottom up.
 */
function inversionPairs({ starts, items, count }: IndexLists, tops: Int32Array, monitor: Monitor): Int32Array {
  const pairs = new IntBuffer();
  const meets = new Int32Array(count);
  const topsAbove = new Int32Array(count);
  const isBelow = new Uint8Array(count);
  for (const [done, top] of tops.entries()) {
    monitor.checkpoint();
    monitor.progress('Computing stability', done / tops.length);
    isBelow.fill(0)[top] = 1;
    for (let concept = top; concept > 0; concept--) {
      if (isBelow[concept]) for (let at = starts[concept]!; at < starts[concept + 1]!; at++) isBelow[items[at]!] = 1;
    }
    for (let concept = 0; concept < count; concept++) {
      if (isBelow[concept]) {
        meets[concept] = concept;
        topsAbove[concept]!++;
        continue;
      }
      let meet = 0;
      for (let at = starts[concept]!, end = starts[concept + 1]!; at < end; at++)
        meet = Math.max(meet, meets[items[at]!]!);
      meets[concept] = meet;
      if (topsAbove[meet] === topsAbove[concept]! + 1) {
        pairs.push(concept);
        pairs.push(meet);
      }
    }
  }
  return pairs.view();
}

/**
 * Each subset of an extent generates exactly one concept at or below it, so 2^|extent| is the sum of the lower
 * concepts' counts. The same subtractions, transposed, invert the dual sum. Counts are kept as shares, to stay finite.
 */
function indices({ above, below, sizes, coSizes }: Order, monitor: Monitor): [Float64Array, Float64Array] {
  const bottomUp = IndexLists.grouping(sizes, sizes.reduce((a, b) => Math.max(a, b)) + 1).items;
  const rank = new Int32Array(bottomUp.length);
  bottomUp.forEach((concept, at) => (rank[concept] = at));
  const lower = below.select(bottomUp);
  for (let at = 0; at < lower.total; at++) lower.items[at] = rank[lower.items[at]!]!;
  const pairs = inversionPairs(
    lower,
    irreducibles(above)
      .map((top) => rank[top]!)
      .sort(),
    monitor,
  );

  const shares = new Float64Array(sizes.length).fill(1);
  const coShares = shares.slice();
  for (let at = 0; at < pairs.length; at += 2) {
    const [upper, meet] = [bottomUp[pairs[at]!]!, bottomUp[pairs[at + 1]!]!];
    shares[upper]! -= shares[meet]! * halved(sizes[upper]! - sizes[meet]!);
  }
  for (let at = pairs.length - 2; at >= 0; at -= 2) {
    const [upper, meet] = [bottomUp[pairs[at]!]!, bottomUp[pairs[at + 1]!]!];
    coShares[meet]! -= coShares[upper]! * halved(coSizes[meet]! - coSizes[upper]!);
  }
  return [shares, coShares];
}

/** Both indices of every concept of a whole lattice, unless that would take too long. */
export function exactStability(
  lattice: Structure,
  monitor: Monitor,
): { intensional: Float64Array; extensional: Float64Array } | undefined {
  const above = lattice.order(monitor);
  const below = above.transposed(lattice.size);
  const [meetIrreducible, joinIrreducible] = [irreducibles(above).length, irreducibles(below).length];
  if (Math.min(meetIrreducible, joinIrreducible) * above.total > MAX_EXACT_STEPS) return undefined;
  const extents = indicesBelow(lattice.size).map((concept) => lattice.support(concept));
  const intents = intentSizes(lattice, below, monitor);
  if (meetIrreducible <= joinIrreducible) {
    const [intensional, extensional] = indices({ above, below, sizes: extents, coSizes: intents }, monitor);
    return { intensional, extensional };
  }
  const [extensional, intensional] = indices({ above: below, below: above, sizes: intents, coSizes: extents }, monitor);
  return { intensional, extensional };
}
