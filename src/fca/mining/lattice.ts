import type { Limits } from '../budget';
import type { Context } from '../context';
import { type Indices, NONE } from '../sets/sorted';
import type { Concepts } from '../structure';
import { ConceptTree } from './concept-tree';
import { lowerCovers } from './covers';

export function lattice(context: Context, limits: Limits): Concepts {
  const isWide = context.attributeCount > context.objectCount;
  if (isWide && limits.minSupport === 0) return latticeFromBelow(context, limits);
  const tree = new ConceptTree(context, limits, true);
  return {
    size: tree.size,
    extent: (concept) => tree.extent(concept),
    support: (concept) => tree.support(concept),
    conceptOf: (extent) => tree.conceptOf(extent),
    order: (monitor) => lowerCovers(tree.search, tree.bottom, monitor).transposed(tree.size),
  };
}

/** The work for a concept grows with the number of attributes, so a wide context is mined as its dual. */
function latticeFromBelow(context: Context, limits: Limits): Concepts {
  const tree = new ConceptTree(context.dual(), limits, true);
  const extent = (concept: number): Indices => context.extentOf(tree.extent(concept));
  return {
    size: tree.size,
    extent,
    support: (concept) => extent(concept).length,
    conceptOf(objects) {
      const isClosed = context.extentOf(context.intentOf(objects)).length === objects.length;
      return isClosed ? tree.withIntent(objects) : NONE;
    },
    order: (monitor) => lowerCovers(tree.search, tree.bottom, monitor),
  };
}
