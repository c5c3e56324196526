import type { Classifier } from '../../model/class-model';
import { featureKey, featureName, type Occurrence } from '../../model/features';
import { groupBy } from '../../support/collections';
import type { SharedFeature } from '../suggestion';
import type { Evidence } from './evidence';
import type { Declaration } from './traits';

/** What some classes all declare. Each list of declarations has one for each class, in their order. */
export interface Sharing {
  children: Classifier[];
  /** One list for each trait. */
  shared: Declaration[][];
  /** One list for each name that they give to different traits. */
  nearMisses: Declaration[][];
}

export function sharingOf(children: Classifier[], evidence: Evidence): Sharing {
  const sharing: Sharing = { children, shared: [], nearMisses: [] };
  const count = (child: Classifier): number => evidence.declaredBy(child).length;
  const leanest = children.reduce((a, b) => (count(b) < count(a) ? b : a));
  const inEach = (find: (child: Classifier) => Declaration | undefined): Declaration[] | undefined => {
    const found: Declaration[] = [];
    for (const child of children) {
      const declaration = find(child);
      if (!declaration) return undefined;
      found.push(declaration);
    }
    return found;
  };
  for (const { trait, feature } of evidence.declaredBy(leanest)) {
    const { name } = trait;
    if (name.declarers.size < children.length) continue;
    const same = inEach((child) => trait.declarations.get(child));
    if (same) sharing.shared.push(same);
    else if (featureName(feature) && name.declarers.get(leanest)!.trait === trait) {
      const namesakes = inEach((child) => name.declarers.get(child));
      if (namesakes) sharing.nearMisses.push(namesakes);
    }
  }
  // An overload of a shared operation is no near miss.
  sharing.nearMisses = sharing.nearMisses.filter(
    ([a]) => !sharing.shared.some(([b]) => a!.trait.name === b!.trait.name),
  );
  return sharing;
}

/** A private member becomes protected when it moves up, so the two are as good as equal. */
export function accessOf(feature: Occurrence): string {
  if (feature.kind === 'role') return '';
  const { visibility = '', abstract } = feature.element;
  const access = visibility === 'private' ? 'protected' : visibility;
  return abstract ? `abstract ${access}` : access;
}

function haveSameTypes(a: Occurrence, b: Occurrence): boolean {
  if (a.kind === 'attribute' && b.kind === 'attribute') return a.element.type === b.element.type;
  if (a.kind !== 'operation' || b.kind !== 'operation') return true;
  const { returns, parameters } = b.element;
  return (
    a.element.returns === returns && a.element.parameters.every(({ type }, at) => type && type === parameters[at]!.type)
  );
}

/** For features of one trait, which can differ only in access and in how their names and types are spelled. */
export const areIdentical = ([first, ...others]: readonly Occurrence[]): boolean =>
  others.every(
    (other) =>
      featureName(other) === featureName(first!) &&
      accessOf(other) === accessOf(first!) &&
      (haveSameTypes(other, first!) || featureKey(other) === featureKey(first!)),
  );

const described = (occurrences: Occurrence[]): SharedFeature => ({
  name: featureName(occurrences[0]!),
  occurrences,
  match: areIdentical(occurrences) ? 'exact' : 'loose',
});

export function sharedFeatures({ children, shared, nearMisses }: Sharing, { spelling }: Evidence): SharedFeature[] {
  const unified = shared.map((declarations): SharedFeature => {
    const companions = declarations.flatMap((declaration) => declaration.companions);
    const accessors = [...groupBy(companions, (each) => spelling.key(each))]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, group]) => group)
      .filter((group) => group.length === children.length && group.every(({ owner }, at) => owner === children[at]))
      .map(described);
    return { ...described(declarations.map(({ feature }) => feature)), ...(accessors.length && { accessors }) };
  });
  const apart = nearMisses.map((declarations): SharedFeature => {
    const occurrences = declarations.map(({ feature }) => feature);
    return { name: featureName(occurrences[0]!), occurrences, match: 'near-miss' };
  });
  return [...unified, ...apart];
}
