import { Context } from '../fca/context';
import { IndexListsBuilder } from '../fca/sets/index-lists';
import type { Association } from '../model/class-model';
import { featureName, type Occurrence } from '../model/features';
import { getOrCreate } from '../support/collections';
import type { Evidence } from './evidence/evidence';
import type { Trait } from './evidence/traits';
import { associationLabel, classLabel, featureLabel } from './labels';

/** `describe` gives an object's attributes: for each, what identifies it and how to label it. */
function contextOf<Element>(
  name: string,
  elements: readonly Element[],
  label: (element: Element) => string,
  describe: (element: Element, cross: (column: unknown, label: (element: Element) => string) => void) => void,
): Context {
  const columns = new Map<unknown, number>();
  const labels: (() => string)[] = [];
  const rows = new IndexListsBuilder();
  for (const element of elements) {
    describe(element, (column, columnLabel) =>
      rows.add(getOrCreate(columns, column, () => labels.push(() => columnLabel(element)) - 1)),
    );
    rows.endList();
  }
  const objects = { length: elements.length, list: () => elements.map(label) };
  return new Context(
    name,
    objects,
    { length: labels.length, list: () => labels.map((get) => get()) },
    { rows: rows.build() },
  );
}

/** A feature is described by its name, and by its name with its type where types tell namesakes apart. */
export function featureContext(name: string, features: Occurrence[], traits: Map<Occurrence, Trait>): Context {
  const nameOf = (feature: Occurrence): string => featureName(feature) || 'undefined';
  const label = (feature: Occurrence): string => `${classLabel(feature.owner)}.${featureLabel(feature)}`;
  return contextOf(name, features, label, (feature, cross) => {
    const trait = traits.get(feature);
    if (!trait) {
      // A role that is no evidence, such as one that no class owns, still describes its association.
      if (featureName(feature)) cross(featureName(feature), (each) => `${nameOf(each)} (no evidence)`);
      return;
    }
    cross(trait.name, nameOf);
    // A role's type is a relation, so only roles that are alike in every respect get a column.
    if (trait.name.traits.size > 1 && (feature.kind !== 'role' || trait.declarations.size > 1)) {
      cross(trait, (each) => featureLabel(each, { typed: true }));
    }
  });
}

/** Only a superclass's name describes it, and its heirs; with a name of its own, no class could equal another. */
export function classContext({ classes, hierarchy }: Evidence): Context {
  return contextOf('classes', classes, classLabel, (each, cross) => {
    const isSketch = !each.attributes.length && !each.operations.length;
    const named = isSketch || hierarchy.children(each).length ? [each] : [];
    for (const ancestor of [...named, ...hierarchy.ancestors(each)])
      cross(ancestor, () => `is ${classLabel(ancestor)}`);
  });
}

export function associationContext(associations: Association[], { hierarchy, spelling }: Evidence): Context {
  const label = (association: Association): string => associationLabel(association, hierarchy);
  return contextOf('associations', associations, label, ({ name }, cross) => {
    if (name) cross(spelling.name(name), () => name);
  });
}
