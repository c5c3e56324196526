import { getOrCreate } from '../support/collections';
import type { AssociationEnd, Classifier } from './class-model';
import { featureKey, featureName, normalMultiplicity, type Occurrence, oppositeEnd } from './features';
import type { Hierarchy } from './hierarchy';

interface Identity {
  /** Equal for two declarations of which either can stand for the other. */
  key: string;
  /** A declaration hides the inherited ones in its slot. Unnamed roles have none. */
  slot?: string;
}

const identities = new WeakMap<Occurrence['element'], Identity>();

/**
 * Whether a far end says something about the class that faces it. If not, the link is that of the class at the far
 * end, and may be drawn from a superclass of it just as well.
 */
export function isTrait(feature: Occurrence): boolean {
  if (feature.kind !== 'role') return true;
  const { element: far, association } = feature;
  const near = oppositeEnd(association, far);
  if (!far.navigable) return !near.navigable;
  return !(near.navigable && near.role && isBare(far));
}

const isBare = (end: AssociationEnd): boolean => !end.role && ['', '*'].includes(normalMultiplicity(end.multiplicity));

function identify(feature: Occurrence): Identity {
  const name = featureName(feature);
  switch (feature.kind) {
    case 'attribute':
      return { key: `${featureKey(feature)}\n${feature.element.multiplicity}`, slot: name };
    case 'operation':
      return { key: featureKey(feature), slot: `${name}(${feature.element.parameters.map(({ type }) => type)})` };
    case 'role': {
      const { element: far, association } = feature;
      const near = oppositeEnd(association, far);
      const link = [association.name, far.navigable, near.navigable, near.role, normalMultiplicity(near.multiplicity)];
      return { key: `${featureKey(feature)}\n${link.join('\n')}`, slot: name ? `-> ${name}` : undefined };
    }
  }
}

const identityOf = (feature: Occurrence): Identity => {
  let identity = identities.get(feature.element);
  if (!identity) identities.set(feature.element, (identity = identify(feature)));
  return identity;
};

/** Stricter than `featureKey`: for a role, the whole link counts. */
export const traitKey = (feature: Occurrence): string => identityOf(feature).key;

/**
 * All that a class has, its own and inherited, by key. A role stands in for the one that it redefines. A feature that
 * another hides keeps a marked key, as it matters both that it is there and that it is hidden.
 */
export function traitsOf(hierarchy: Hierarchy, classifier: Classifier): Map<string, Occurrence> {
  const features = [classifier, ...hierarchy.ancestors(classifier)].flatMap((each) =>
    hierarchy.ownFeatures(each).filter(isTrait),
  );
  const slots = new Map<string | undefined, Occurrence[]>();
  for (const feature of features) {
    getOrCreate(slots, identityOf(feature).slot, () => []).push(feature);
    const redefined = feature.kind === 'role' && feature.element.redefines;
    if (redefined) getOrCreate(slots, `-> ${redefined}`, () => []).push(feature);
  }
  const traits = new Map<string, Occurrence>();
  for (const feature of features) {
    const { key, slot } = identityOf(feature);
    const rivals = slot === undefined ? [] : slots.get(slot)!;
    const below = rivals.length < 2 ? [] : rivals.filter(({ owner }) => hierarchy.ancestors(owner).has(feature.owner));
    const isStoodInFor = (rival: Occurrence): boolean =>
      traitKey(rival) === key || (rival.kind === 'role' && rival.element.redefines === featureName(feature));
    if (below.length === 0) traits.set(key, feature);
    else if (!below.some(isStoodInFor)) traits.set(`hidden ${key}`, feature);
  }
  return traits;
}
