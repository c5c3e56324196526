import type { Association, AssociationEnd, Classifier } from '../../model/class-model';
import type { StarElement } from './element';

/** The class with this `_id`. Actors, use cases and the like give nothing, and their links are left out. */
type ClassLookup = (id: string | undefined) => Classifier | undefined;

/**
 * Older versions store a boolean that defaults to true. Newer ones store a word that defaults to "unspecified",
 * and draw a one-way association by marking just its head "navigable".
 */
function isNavigable(end: StarElement, opposite: StarElement): boolean {
  const stated = end.value('navigable') ?? 'unspecified';
  if (stated === 'unspecified') return opposite.value('navigable') !== 'navigable';
  return stated === true || stated === 'navigable';
}

function readEnd(end: StarElement, opposite: StarElement, classOf: ClassLookup): AssociationEnd | undefined {
  const type = classOf(end.reference('reference'));
  const aggregation = end.text('aggregation');
  const qualifiers = end.list('qualifiers').flatMap((qualifier) => qualifier.text('name') ?? []);
  return (
    type && {
      ...end.place,
      class: type.name,
      role: end.text('name'),
      multiplicity: end.text('multiplicity'),
      navigable: isNavigable(end, opposite),
      aggregation: aggregation === 'shared' || aggregation === 'composite' ? aggregation : undefined,
      qualifier: qualifiers.join(', ') || undefined,
    }
  );
}

function readAssociation(element: StarElement, classOf: ClassLookup): Association | undefined {
  const [first, second] = [element.child('end1'), element.child('end2')];
  if (!first || !second) return undefined;
  const [from, to] = [readEnd(first, second, classOf), readEnd(second, first, classOf)];
  return from && to && { ...element.place, name: element.text('name'), ends: [from, to] };
}

const PARENT_LINKS = new Map<string, 'extends' | 'implements'>([
  ['UMLGeneralization', 'extends'],
  ['UMLInterfaceRealization', 'implements'],
  ['UMLRealization', 'implements'],
]);

/** Gives the classes their parents, and returns the associations. */
export function readLinks(elements: readonly StarElement[], classOf: ClassLookup): Association[] {
  const associations = new Map<unknown, Association>();
  for (const element of elements) {
    const association = element.type === 'UMLAssociation' && readAssociation(element, classOf);
    if (association) associations.set(element.text('_id') ?? element, association);
    const relation = PARENT_LINKS.get(element.type);
    const parents = relation && classOf(element.reference('source'))?.[relation];
    const parent = classOf(element.reference('target'));
    if (parents && parent && !parents.includes(parent.name)) parents.push(parent.name);
  }
  for (const element of elements.filter(({ type }) => type === 'UMLAssociationClassLink')) {
    const association = associations.get(element.reference('associationSide'));
    if (association) association.associationClass = classOf(element.reference('classSide'))?.name;
  }
  return [...associations.values()];
}
