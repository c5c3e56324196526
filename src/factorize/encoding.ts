import { Context } from '../fca/context';
import { IndexLists, IndexListsBuilder } from '../fca/sets/index-lists';
import { indicesBelow } from '../fca/sets/sorted';
import type { Association, Classifier, ClassModel } from '../model/class-model';
import { featureName, type Occurrence, type RoleOccurrence } from '../model/features';
import { Hierarchy } from '../model/hierarchy';
import type { AnalysisOptions } from '../options/analysis';
import type { Family, Relation } from '../rca/family';
import type { RcaOptions } from '../rca/run';
import { compareText, getOrCreate } from '../support/collections';
import { InputError } from '../support/input-error';
import { Evidence } from './evidence/evidence';
import type { Trait } from './evidence/traits';
import { associationKey, associationLabel, classLabel, featureLabel } from './labels';
import { excessOf } from './model-problems';

/** Where each context stands in the family. */
export const [CLASSES, ATTRIBUTES, OPERATIONS, ROLES, ASSOCIATIONS] = [0, 1, 2, 3, 4] as const;

export const OWNS_ROLE = 'ownsRole';
export const HAS_TYPE = 'hasType';

/** A class model as the relational family of Osman Guédi et al. (CLA 2013), section 3. */
export interface Encoding {
  family: Family;
  /** For each context, what its objects stand for. */
  elements: [Classifier[], Occurrence[], Occurrence[], RoleOccurrence[], Association[]];
}

export const rcaOptionsOf = ({ structure, steps }: AnalysisOptions): RcaOptions => ({
  structure,
  steps: steps || undefined,
});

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
function featureContext(name: string, features: Occurrence[], traits: Map<Occurrence, Trait>): Context {
  const nameOf = (feature: Occurrence): string => featureName(feature) || 'undefined';
  const label = (feature: Occurrence): string => `${classLabel(feature.owner)}.${featureLabel(feature)}`;
  return contextOf(name, features, label, (feature, cross) => {
    const trait = traits.get(feature);
    if (!trait) return;
    cross(trait.name, nameOf);
    // A role's type is a relation, so only roles that are alike in every respect get a column.
    if (trait.name.traits.size > 1 && (feature.kind !== 'role' || trait.declarations.size > 1)) {
      cross(trait, (each) => featureLabel(each, { typed: true }));
    }
  });
}

/** Only a superclass's name describes it, and its heirs; with a name of its own, no class could equal another. */
function classContext({ classes, hierarchy }: Evidence): Context {
  return contextOf('classes', classes, classLabel, (each, cross) => {
    const isSketch = !each.attributes.length && !each.operations.length;
    const named = isSketch || hierarchy.children(each).length ? [each] : [];
    for (const ancestor of [...named, ...hierarchy.ancestors(each)])
      cross(ancestor, () => `is ${classLabel(ancestor)}`);
  });
}

/** Those between known classes, in an order that the text has no part in. */
function sortedAssociations(evidence: Evidence): Association[] {
  const { hierarchy, classes } = evidence;
  const placed: { association: Association; place: number }[] = [];
  for (const association of hierarchy.model.associations) {
    const [first, second] = association.ends.map((end) => hierarchy.classNamed(end.class));
    if (!first || !second) continue;
    const [a, b] = [evidence.indexOf(first), evidence.indexOf(second)];
    placed.push({ association, place: Math.min(a, b) * classes.length + Math.max(a, b) });
  }
  return placed
    .sort((a, b) => a.place - b.place || compareText(associationKey(a.association), associationKey(b.association)))
    .map(({ association }) => association);
}

export function encode(evidence: Evidence): Encoding {
  const { classes, hierarchy, spelling } = evidence;
  const traits = new Map<Occurrence, Trait>();
  const declared = { attribute: [] as Occurrence[], operation: [] as Occurrence[] };
  for (const each of classes) {
    for (const { feature, trait, companions } of evidence.declaredBy(each)) {
      traits.set(feature, trait);
      if (feature.kind !== 'role') declared[feature.kind].push(feature);
      // A link that is drawn twice has its name both times.
      else for (const twin of companions) if (twin.kind === 'role') traits.set(twin, trait);
    }
  }
  const { attribute: attributes, operation: operations } = declared;

  const associations = sortedAssociations(evidence);
  const roles: RoleOccurrence[] = [];
  for (const { ends } of associations) roles.push(hierarchy.roleAt(ends[0]), hierarchy.roleAt(ends[1]));

  const ownership = (features: Occurrence[]): IndexLists => {
    const own = classes.map((): number[] => []);
    for (const [index, feature] of features.entries()) {
      if (evidence.links.has(feature) || traits.has(feature)) own[evidence.indexOf(feature.owner)]!.push(index);
    }
    const links = new IndexListsBuilder();
    for (const [index, each] of classes.entries()) {
      for (const feature of own[index]!) links.add(feature);
      for (const above of hierarchy.ancestors(each))
        for (const feature of own[evidence.indexOf(above)]!) links.add(feature);
      links.endList();
    }
    return links.build();
  };
  const relation = (name: string, source: number, target: number, links: IndexLists): Relation => ({
    name,
    source,
    target,
    scaling: 'exist',
    links,
  });
  // The type of a role is the owner of the opposite one, which stands next to it.
  const types = Int32Array.from(roles, (_, at) => evidence.indexOf(roles[at ^ 1]!.owner));
  const pairs = indicesBelow(associations.length + 1).map((at) => 2 * at);
  return {
    elements: [classes, attributes, operations, roles, associations],
    family: {
      contexts: [
        classContext(evidence),
        featureContext('attributes', attributes, traits),
        featureContext('operations', operations, traits),
        featureContext('roles', roles, traits),
        contextOf(
          'associations',
          associations,
          (each) => associationLabel(each, hierarchy),
          ({ name }, cross) => {
            if (name) cross(spelling.name(name), () => name);
          },
        ),
      ],
      relations: [
        relation('ownsAttribute', CLASSES, ATTRIBUTES, ownership(attributes)),
        relation('ownsOperation', CLASSES, OPERATIONS, ownership(operations)),
        relation(OWNS_ROLE, CLASSES, ROLES, ownership(roles)),
        relation('hasRole', ASSOCIATIONS, ROLES, new IndexLists(pairs, indicesBelow(roles.length))),
        relation(HAS_TYPE, ROLES, CLASSES, new IndexLists(indicesBelow(roles.length + 1), types)),
      ],
    },
  };
}

/** Throws an `InputError` for a model that is too much to analyze. */
export function encodeModel(model: ClassModel, options: AnalysisOptions): Encoding {
  const hierarchy = new Hierarchy(model);
  const excess = excessOf(hierarchy);
  if (excess) throw new InputError(excess.message, { uri: excess.span.uri || undefined });
  return encode(new Evidence(hierarchy, options));
}
