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
  const { visibility = 'unspecified', abstract } = feature.element;
  return `${abstract ? 'abstract ' : ''}${visibility === 'private' ? 'protected' : visibility}`;
}

export function areIdentical(features: readonly Occurrence[]): boolean {
  const [key, access] = [featureKey(features[0]!), accessOf(features[0]!)];
  return features.every((each) => accessOf(each) === access && featureKey(each) === key);
}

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
