import type { Monitor } from '../../support/monitor';
import { IndexLists } from '../sets/index-lists';
import { IntBuffer } from '../sets/int-buffer';
import { indicesBelow, NONE } from '../sets/sorted';
import type { Structure } from '../structure';
import { downSets } from './down-sets';

/** The most work, as `workFor` counts it, that exact indices may take. */
const MAX_EXACT_WORK = 2e9;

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

const largestFirst = (sizes: Int32Array): Int32Array =>
  IndexLists.grouping(sizes, sizes.reduce((a, b) => Math.max(a, b)) + 1).items.reverse();

const irreducibles = (above: IndexLists, concepts: Int32Array): Int32Array =>
  concepts.filter((concept) => above.size(concept) === 1);

function countEach(counts: Int32Array, concepts: Int32Array): void {
  for (let at = 0; at < concepts.length; at++) counts[concepts[at]!]!++;
}

/** Where extents are long, it is quicker to count each attribute in every concept below it than to derive intents. */
function intentSizes(lattice: Structure, below: IndexLists, extentSizes: Int32Array, monitor: Monitor): Int32Array {
  if (lattice.context.attributeCount > lattice.context.objectCount) {
    return indicesBelow(lattice.size).map((concept) => (monitor.checkpoint(), lattice.intent(concept).length));
  }
  const sizes = new Int32Array(lattice.size);
  const tops = indicesBelow(lattice.context.attributeCount).map((attribute) => lattice.attributeConcept(attribute));
  for (const downSet of downSets(below, largestFirst(extentSizes), tops)) {
    monitor.checkpoint();
    countEach(sizes, downSet);
  }
  return sizes;
}

/**
 * The subtractions that invert a sum over all lower concepts, as pairs (upper, lower): Björklund et al., "Fast zeta
 * transforms for lattices with few irreducibles". A concept is paired with its meet with each irreducible in turn,
 * if the two lie below the same earlier irreducibles. So it is found by climbing from that meet while this holds.
 */
function inversionPairs({ above, below, sizes }: Order, monitor: Monitor): Int32Array {
  const { starts, items } = above;
  const topDown = largestFirst(sizes);
  const tops = irreducibles(above, topDown).reverse();
  const pairs = new IntBuffer();
  const topsAbove = new Int32Array(sizes.length);
  const reachedIn = new Int32Array(sizes.length).fill(NONE);

  function pairCovers(concept: number, meet: number, round: number): void {
    for (let at = starts[concept]!, end = starts[concept + 1]!; at < end; at++) {
      const upper = items[at]!;
      if (topsAbove[upper] !== topsAbove[meet] || reachedIn[upper] === round) continue;
      reachedIn[upper] = round;
      pairs.push(upper);
      pairs.push(meet);
    }
  }

  /** The greatest come first: of those below a concept, that is its meet with the irreducible. */
  function climbFrom(meets: Int32Array, round: number): void {
    for (let at = 0; at < meets.length; at++) {
      const meet = meets[at]!;
      let next = pairs.length;
      reachedIn[meet] = round;
      pairCovers(meet, meet, round);
      for (; next < pairs.length; next += 2) pairCovers(pairs.data[next]!, meet, round);
    }
  }

  let round = 0;
  for (const meets of downSets(below, topDown, tops)) {
    monitor.checkpoint();
    monitor.progress('Computing stability', round / tops.length);
    climbFrom(meets, round++);
    countEach(topsAbove, meets);
  }
  return pairs.view();
}

/**
 * Each subset of an extent generates exactly one concept at or below it, so 2^|extent| is the sum of the lower
 * concepts' counts. The same subtractions, transposed, invert the dual sum. Counts are kept as shares, to stay finite.
 */
function indices(order: Order, monitor: Monitor): [Float64Array, Float64Array] {
  const { sizes, coSizes } = order;
  const pairs = inversionPairs(order, monitor);
  const shares = new Float64Array(sizes.length).fill(1);
  const coShares = shares.slice();
  for (let at = 0; at < pairs.length; at += 2) {
    const [upper, meet] = [pairs[at]!, pairs[at + 1]!];
    shares[upper]! -= shares[meet]! * halved(sizes[upper]! - sizes[meet]!);
  }
  for (let at = pairs.length - 2; at >= 0; at -= 2) {
    const [upper, meet] = [pairs[at]!, pairs[at + 1]!];
    coShares[meet]! -= coShares[upper]! * halved(coSizes[meet]! - coSizes[upper]!);
  }
  return [shares, coShares];
}

/** A concept's upper covers are looked at once for each irreducible above it. */
function workFor({ above, coSizes }: Order): number {
  const most = irreducibles(above, indicesBelow(above.count)).length;
  return coSizes.reduce((sum, size, concept) => sum + Math.min(size, most) * above.size(concept), 0);
}

/** Both indices of every concept of a whole lattice, unless that would take too long. */
export function exactStability(
  lattice: Structure,
  monitor: Monitor,
): { intensional: Float64Array; extensional: Float64Array } | undefined {
  const above = lattice.order(monitor);
  const below = above.transposed(lattice.size);
  const extents = indicesBelow(lattice.size).map((concept) => lattice.support(concept));
  const intents = intentSizes(lattice, below, extents, monitor);
  const upright = { above, below, sizes: extents, coSizes: intents };
  const inverted = { above: below, below: above, sizes: intents, coSizes: extents };
  const [uprightWork, invertedWork] = [workFor(upright), workFor(inverted)];
  if (Math.min(uprightWork, invertedWork) > MAX_EXACT_WORK) return undefined;
  if (uprightWork <= invertedWork) {
    const [intensional, extensional] = indices(upright, monitor);
    return { intensional, extensional };
  }
  const [extensional, intensional] = indices(inverted, monitor);
  return { intensional, extensional };
}
