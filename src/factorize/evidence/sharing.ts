import type { Classifier } from '../../model/class-model';
import { featureKey, featureName, type Occurrence } from '../../model/features';
import { allAgree, compareText, groupBy } from '../../support/collections';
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

function inEach(children: Classifier[], declarations: Map<Classifier, Declaration>): Declaration[] | undefined {
  if (declarations.size < children.length) return undefined;
  const found: Declaration[] = [];
  for (const child of children) {
    const declaration = declarations.get(child);
    if (!declaration) return undefined;
    found.push(declaration);
  }
  return found;
}

export function sharingOf(children: Classifier[], evidence: Evidence): Sharing {
  const shared: Declaration[][] = [];
  const namesakes: Declaration[][] = [];
  const count = (child: Classifier): number => evidence.declaredBy(child).length;
  const leanest = children.reduce((a, b) => (count(b) < count(a) ? b : a));
  for (const { trait, feature } of evidence.declaredBy(leanest)) {
    const { traits, declarers } = trait.name;
    const same = inEach(children, trait.declarations);
    if (same) shared.push(same);
    else if (traits.size > 1 && featureName(feature) && declarers.get(leanest)!.trait === trait) {
      const named = inEach(children, declarers);
      if (named) namesakes.push(named);
    }
  }
  // An overload of a shared operation is no near miss.
  const nearMisses = namesakes.filter(([a]) => !shared.some(([b]) => a!.trait.name === b!.trait.name));
  return { children, shared, nearMisses };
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
export const areIdentical = (features: readonly Occurrence[]): boolean =>
  allAgree(features, featureName) &&
  allAgree(features, accessOf) &&
  (features.every((each) => haveSameTypes(each, features[0]!)) || allAgree(features, featureKey));

const described = (occurrences: Occurrence[]): SharedFeature => ({
  name: featureName(occurrences[0]!),
  occurrences,
  match: areIdentical(occurrences) ? 'exact' : 'loose',
});

/** The companions that each of the declarations has. */
function accessorsOf(declarations: Declaration[], { spelling }: Evidence): SharedFeature[] {
  if (declarations.some(({ companions }) => !companions.length)) return [];
  const companions = declarations.flatMap((declaration) => declaration.companions);
  const isInEach = (group: Occurrence[]): boolean =>
    group.length === declarations.length && group.every(({ owner }, at) => owner === declarations[at]!.feature.owner);
  return [...groupBy(companions, (each) => spelling.key(each))]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([, group]) => (isInEach(group) ? described(group) : []));
}

export function sharedFeatures({ shared, nearMisses }: Sharing, evidence: Evidence): SharedFeature[] {
  const unified = shared.map((declarations): SharedFeature => {
    const feature = described(declarations.map((each) => each.feature));
    const accessors = accessorsOf(declarations, evidence);
    return accessors.length ? { ...feature, accessors } : feature;
  });
  const apart = nearMisses.map((declarations): SharedFeature => {
    const occurrences = declarations.map(({ feature }) => feature);
    return { name: featureName(occurrences[0]!), occurrences, match: 'near-miss' };
  });
  return [...unified, ...apart];
}
