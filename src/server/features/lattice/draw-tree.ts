import type { Labelling } from '../../../diagram/concepts/lattice-graph';
import { ancestorsOf, treeGraph } from '../../../diagram/concepts/tree-graph';
import type { DrawParams } from '../../../protocol/lattice';
import type { Stage } from './stage';

const MOST_TREE_NODES = 2000;
/** "Expand all" stops here, which leaves room to open more by hand. */
const MOST_EXPANDED_AT_ONCE = 1000;

/** The tree with those concepts open that were open before, and those that the move opens. */
export function openedTree(
  { view, order }: Stage,
  { move, previous }: DrawParams,
  labelling: Labelling,
): ReturnType<typeof treeGraph> {
  if (move.kind === 'open-all')
    return treeGraph(view, order, () => true, { ...labelling, most: MOST_EXPANDED_AT_ONCE });
  const nodes = previous?.cards.filter(({ branch }) => branch) ?? [];
  const open = new Set(
    nodes
      .filter(({ branch }) => branch!.state === 'open')
      .map(({ key }) => view.conceptOfKey(key, move.kind === 'edit')),
  );
  if (nodes[0]?.branch!.state !== 'closed') open.add(0);
  const concept = 'key' in move && move.key !== undefined ? view.conceptOfKey(move.key) : undefined;
  if (concept !== undefined && order.has(concept)) {
    if (move.kind === 'open' && !open.delete(concept)) open.add(concept);
    for (const ancestor of ancestorsOf(order, concept)) open.add(ancestor);
  }
  return treeGraph(view, order, (each) => open.has(each), { ...labelling, most: MOST_TREE_NODES });
}
