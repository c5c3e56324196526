import { IndexLists } from '../../fca/sets/index-lists';
import { indicesBelow, NONE } from '../../fca/sets/sorted';
import { type Concepts, Structure } from '../../fca/structure';
import type { Monitor } from '../../support/monitor';

/**
 * A structure cut down to a tree: each concept keeps only its most specific parent, and the top is added if it is
 * missing. A family's tree is made this way, since mining one would find all of a lattice that may be far too large.
 */
export function spanningTree(
  whole: Structure,
  monitor: Monitor,
  { context = whole.context, minSupport = 0 } = {},
): Structure {
  whole.order(monitor);
  const everything = indicesBelow(context.objectCount);
  const isBelowTop = (concept: number): boolean =>
    whole.support(concept) >= Math.max(1, minSupport) && whole.support(concept) < everything.length;
  const originals = [NONE, ...indicesBelow(whole.size).filter(isBelowTop)];
  const places = new Map(originals.map((concept, place) => [concept, place]));
  const parentOf = (concept: number): number => {
    const [nearest = NONE] = whole.parents(concept).toSorted((a, b) => whole.support(a) - whole.support(b));
    return places.get(nearest) ?? 0;
  };
  const concepts: Concepts = {
    size: originals.length,
    extent: (place) => (place === 0 ? everything : whole.extent(originals[place]!)),
    support: (place) => (place === 0 ? everything.length : whole.support(originals[place]!)),
    conceptOf: (extent) => (extent.length === everything.length ? 0 : places.get(whole.conceptOf(extent)) || NONE),
    order: () => IndexLists.from(originals.map((concept, place) => (place === 0 ? [] : [parentOf(concept)]))),
  };
  return new Structure('tree', context, concepts, whole.minSupport, whole.complete);
}
