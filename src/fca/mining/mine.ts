import type { Context } from '../context';
import { indicesBelow, NONE } from '../sets/sorted';
import { PackedMiner } from './packed-miner';
import { packRows, suitsPacking } from './packed-rows';
import type { SearchTree } from './search-tree';
import { SparseMiner } from './sparse-miner';

/** Fills the tree with every concept that has objects. `ranked` lists the attributes to try, in order. */
export function mine(tree: SearchTree, context: Context, ranked: Int32Array): void {
  const { objectCount, attributeCount, rows } = context;
  if (objectCount < tree.limits.minSupport) return;
  tree.add(NONE, NONE, objectCount);
  if (suitsPacking(objectCount, ranked.length, rows.total)) {
    const rankOf = new Int32Array(attributeCount).fill(NONE);
    ranked.forEach((attribute, rank) => (rankOf[attribute] = rank));
    const packed = packRows(rows, indicesBelow(objectCount), rankOf, ranked.length);
    new PackedMiner(tree).run(packed, indicesBelow(ranked.length), 0);
  } else new SparseMiner(tree, context.columns.select(ranked).transposed(objectCount), ranked.length).run();
}
