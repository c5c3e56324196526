import type { Context } from '../context';
import { NONE } from '../sets/sorted';
import { PackedMiner } from './packed-miner';
import { packRows } from './packed-rows';
import { assignWords } from './rare-codes';
import type { SearchTree } from './search-tree';
import { SparseMiner } from './sparse-miner';

/** Bits beat lists for a few words of attributes, and wherever one cell in this many is a cross. */
const [FEW_ATTRIBUTES, CELLS_PER_CROSS] = [128, 24];
/** In a sparse context, an attribute is common if one object in this many has it. */
const OBJECTS_PER_CROSS = 64;

/** Fills the tree with every concept that has objects. `ranked` lists the attributes to try, in order. */
export function mine(tree: SearchTree, context: Context, ranked: Int32Array): void {
  const { objectCount, rows } = context;
  if (objectCount < tree.limits.minSupport) return;
  tree.add(NONE, NONE, objectCount);
  if (objectCount === 0) return;
  const minePacked = (rareWords: Int32Array): void => new PackedMiner(tree, packRows(context, ranked, rareWords)).run();
  if (ranked.length <= FEW_ATTRIBUTES || objectCount * ranked.length <= CELLS_PER_CROSS * rows.total) {
    return minePacked(new Int32Array(0));
  }
  const columns = context.columns.select(ranked);
  const sparse = new SparseMiner(tree, columns, objectCount);
  // The top's branches that start with a common attribute hold no rare one, so they can still be mined on bits.
  const firstCommon = ranked.findLastIndex((_, rank) => OBJECTS_PER_CROSS * columns.size(rank) < objectCount) + 1;
  const rareWords = firstCommon < ranked.length ? assignWords(columns, firstCommon, objectCount) : undefined;
  if (rareWords) sparse.run(firstCommon, () => minePacked(rareWords));
  else sparse.run(ranked.length);
}
