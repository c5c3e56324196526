import type { Association, AssociationEnd, Attribute, Classifier, Operation } from './class-model';

/** One declaration of a feature. The owner of a role is the class at the association's other end. */
export type Occurrence =
  | { kind: 'attribute'; owner: Classifier; element: Attribute }
  | { kind: 'operation'; owner: Classifier; element: Operation }
  | { kind: 'role'; owner: Classifier; element: AssociationEnd; association: Association };

export type RoleOccurrence = Extract<Occurrence, { kind: 'role' }>;

export const oppositeEnd = ({ ends }: Association, end: AssociationEnd): AssociationEnd =>
  ends[0] === end ? ends[1] : ends[0];

/** Empty for a role that has no name. */
export const featureName = (feature: Occurrence): string =>
  feature.kind === 'role' ? (feature.element.role ?? '') : feature.element.name;

export const isAbstract = (feature: Occurrence): boolean =>
  feature.kind !== 'role' && feature.element.abstract === true;

/** `*` for `0..*` and `0..n`, `1` for `1..1`. */
export function normalMultiplicity(multiplicity = ''): string {
  if (multiplicity.length < 2 || multiplicity === '0..1') return multiplicity;
  if (multiplicity === '0..*') return '*';
  return multiplicity
    .replace(/\s+/g, '')
    .replace(/\.\.n$/i, '..*')
    .replace(/^0\.\.\*$/, '*')
    .replace(/^(\d+)\.\.\1$/, '$1');
}

const withoutSpacing = (type = ''): string =>
  type.includes(' ') ? type.replace(/\s+/g, ' ').replace(/ ?([^\w ]) ?/g, '$1') : type;

/** All that matters of a feature besides its kind and name. `spell` may bring the names of types to one spelling. */
export function featureShape(feature: Occurrence, spell: (type?: string) => string = withoutSpacing): string {
  if (feature.kind === 'role') {
    const { element: end, association } = feature;
    const { aggregation, qualifier } = oppositeEnd(association, end);
    const multiplicity = normalMultiplicity(end.multiplicity);
    const title = end.role ? '' : association.name;
    const { associationClass } = association;
    return [
      end.class,
      multiplicity,
      end.aggregation,
      end.qualifier,
      aggregation,
      qualifier,
      title,
      associationClass,
    ].join('\n');
  }
  const marks = `${feature.element.static ? 'static' : ''}\n${feature.element.modifiers?.toSorted().join() ?? ''}`;
  if (feature.kind === 'attribute') {
    const { type, multiplicity, default: initial = '' } = feature.element;
    return `${spell(type)}\n${normalMultiplicity(multiplicity)}\n${initial}\n${marks}`;
  }
  const { parameters, returns } = feature.element;
  return `${spell(returns)}\n${parameters.map(({ name, type }) => spell(type ?? name)).join()}\n${marks}`;
}

/**
 * Two features are the same when their keys are equal: in kind, name, type, multiplicity, default and modifiers.
 * Visibility, `abstract` and the names of typed parameters don't count. A role is taken as its owner sees it, so the
 * name and multiplicity of the opposite end don't count either.
 */
export const featureKey = (feature: Occurrence): string =>
  `${feature.kind}\n${featureName(feature)}\n${featureShape(feature)}`;
