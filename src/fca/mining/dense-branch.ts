import { IndexListsBuilder } from '../sets/index-lists';
import { indicesBelow, NONE } from '../sets/sorted';
import { PackedMiner } from './packed-miner';
import { packRows } from './packed-rows';
import type { SearchTree } from './search-tree';

/** With more attributes, copying rows costs more than merging them saves. */
const MOST_ATTRIBUTES = 2048;
const [FEWEST_OBJECTS, FEWEST_CROSSES_IN_A_ROW, CELLS_PER_CROSS] = [64, 5, 7];

/** Whether a branch is deep enough to repay its packing, going by the attributes that are left and their crosses. */
export const isDenseBranch = (objects: number, attributes: number, crosses: number): boolean =>
  objects >= FEWEST_OBJECTS &&
  crosses >= FEWEST_CROSSES_IN_A_ROW * objects &&
  CELLS_PER_CROSS * crosses >= objects * attributes;

/**
 * Mines a branch of `SparseMiner` on bits, as a context of its own that has only the attributes that tell its objects
 * apart and are frequent among them. Returns false, having done nothing, if there are too many of those.
 * Each object is given as a place in its row of `cells`. `counts` has a zero for each rank, and is left so.
 */
export function mineDenseBranch(
  tree: SearchTree,
  concept: number,
  cells: Int32Array,
  places: Int32Array,
  counts: Int32Array,
): boolean {
  const starts = places.map((place) => cells.lastIndexOf(NONE, place) + 1);
  const seen: number[] = [];
  countRanks(cells, starts, counts, seen);
  const kept = seen.filter((rank) => counts[rank]! >= tree.limits.minSupport && counts[rank]! < places.length);
  for (const rank of seen) counts[rank] = 0;
  if (kept.length > MOST_ATTRIBUTES) return false;

  const ranks = Int32Array.from(kept).sort();
  const rows = new IndexListsBuilder();
  ranks.forEach((rank, index) => (counts[rank] = index + 1));
  renumber(cells, starts, counts, rows);
  for (const rank of ranks) counts[rank] = 0;
  const first = ranks.findIndex((rank) => rank > tree.generators.data[concept]!);
  const packed = packRows({ rows: rows.build(), attributeCount: ranks.length }, indicesBelow(ranks.length), first);
  const firstFound = tree.size;
  new PackedMiner(tree, packed).run(concept, first);
  const generators = tree.generators.data;
  for (let found = firstFound; found < tree.size; found++) generators[found] = ranks[generators[found]!]!;
  return true;
}

function countRanks(cells: Int32Array, starts: Int32Array, counts: Int32Array, seen: number[]): void {
  for (let i = 0; i < starts.length; i++) {
    for (let at = starts[i]!, rank; (rank = cells[at]!) !== NONE; at++) if (counts[rank]!++ === 0) seen.push(rank);
  }
}

/** `numbers` has each rank's new number plus one, or zero to leave it out. */
function renumber(cells: Int32Array, starts: Int32Array, numbers: Int32Array, rows: IndexListsBuilder): void {
  for (let i = 0; i < starts.length; i++) {
    for (let at = starts[i]!, rank; (rank = cells[at]!) !== NONE; at++) {
      if (numbers[rank] !== 0) rows.add(numbers[rank]! - 1);
    }
    rows.endList();
  }
}
