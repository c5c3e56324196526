import {
  type Association,
  type AssociationEnd,
  type Classifier,
  type ClassModel,
  simpleName,
} from '../model/class-model';
import { featureKey, normalMultiplicity, type Occurrence, oppositeEnd } from '../model/features';
import { Hierarchy } from '../model/hierarchy';
import { compareText, getOrCreate, groupBy } from '../support/collections';
import { classVocabulary, type ClassFact, factId } from './class-vocabulary';
import { buildGraph } from './graph';
import type { GraphSource, NodeMention } from './source';

type Member = Exclude<Occurrence, { kind: 'role' }>;
type Edge = [subject: string, predicate: string, object: string];

const prefixed = (prefix: string, text?: string): string => (text ? prefix + text : '');

function signatureOf({ kind, element }: Member): string {
  const marks = [...(element.static ? ['static'] : []), ...(element.modifiers ?? [])]
    .map((mark) => ` {${mark}}`)
    .join('');
  if (kind === 'operation') {
    const parameters = element.parameters.map(({ name, type }) => type ?? name).join(', ');
    return `${element.name}(${parameters})${prefixed(' : ', element.returns)}${marks}`;
  }
  const multiplicity = element.multiplicity ? ` [${normalMultiplicity(element.multiplicity)}]` : '';
  return `${element.name}${prefixed(' : ', element.type)}${multiplicity}${prefixed(' = ', element.default)}${marks}`;
}

/** A name for each association, such as `Order.lines->Line`, that doesn't depend on how it was drawn. */
export function associationNames(model: ClassModel): Map<string, Association> {
  const nameOf = (association: Association): string => {
    const readings = association.ends.map((end) => {
      const near = oppositeEnd(association, end);
      const name = `${near.class}${prefixed('.', end.role ?? association.name)}${near.navigable ? '--' : '->'}${end.class}`;
      return { name, rank: 2 * Number(!end.navigable) + Number(!end.role) };
    });
    return readings.sort((a, b) => a.rank - b.rank || compareText(a.name, b.name))[0]!.name;
  };
  return new Map(
    [...groupBy(model.associations, nameOf)].flatMap(([name, alike]) =>
      alike.map((association, index) => [index ? `${name}~${index + 1}` : name, association] as const),
    ),
  );
}

function endLabels(end: AssociationEnd): ClassFact[] {
  const facts: ClassFact[] = end.role ? [['role', end.role]] : [];
  if (end.multiplicity) facts.push(['multiplicity', normalMultiplicity(end.multiplicity)]);
  if (end.aggregation) facts.push(['kind', end.aggregation === 'composite' ? 'composition' : 'aggregation']);
  return facts;
}

function associationEdges(name: string, association: Association): Edge[] {
  const isDirected = association.ends.some(({ navigable }) => navigable);
  return association.ends
    .filter((end) => end.navigable || !isDirected)
    .flatMap((end): Edge[] => [
      [name, factId(['end', 'from']), oppositeEnd(association, end).class],
      [name, factId(['end', 'to']), end.class],
    ]);
}

/**
 * A class model as a graph. Members, own or inherited, are labels of their class; parents and navigable roles are
 * edges. Associations are nodes only on request, as they would say everything about a class's roles a second time.
 */
export function classGraph(model: ClassModel, associations: ReadonlyMap<string, Association> = new Map()): GraphSource {
  const hierarchy = new Hierarchy(model);
  const implied = new Map<string, string[]>();
  const memberLabels = new Map<string, string[]>();
  const labelsOfMember = (member: Member): string[] =>
    getOrCreate(memberLabels, featureKey(member), () => {
      const exact = factId([member.kind, signatureOf(member)]);
      const named = factId([`${member.kind}-name`, member.element.name]);
      implied.set(exact, [named]);
      return [exact, named];
    });

  const heritage = new Map<Classifier, { labels: string[]; roles: [predicate: string, type: string][] }>();
  const bequestOf = (owner: Classifier): NonNullable<ReturnType<typeof heritage.get>> =>
    getOrCreate(heritage, owner, () => ({
      labels: hierarchy
        .ownFeatures(owner)
        .flatMap((feature) => (feature.kind === 'role' ? [] : labelsOfMember(feature))),
      roles: hierarchy.ownFeatures(owner).flatMap((feature) => {
        if (feature.kind !== 'role' || !feature.element.navigable) return [];
        const { element: end, association } = feature;
        return [[factId(end.role ? ['role', end.role] : ['association', association.name ?? '']), end.class]];
      }),
    }));

  const labels: [string, string][] = [];
  const edges: Edge[] = [];
  for (const each of model.classes) {
    const ancestors = [...hierarchy.ancestors(each)];
    const inheritable = [
      ...ancestors.map(({ name }) => factId(['ancestor', name])),
      ...[each, ...ancestors].flatMap((owner) => bequestOf(owner).labels),
    ];
    if (!ancestors.some((ancestor) => hierarchy.ancestors(ancestor).has(each))) {
      implied.set(factId(['ancestor', each.name]), inheritable);
    }
    const own: ClassFact[] = [
      ...(each.kind === 'class' ? [] : [['kind', each.kind] as const]),
      ...(each.stereotypes ?? []).map((name) => ['stereotype', name] as const),
      ...each.literals.map((name) => ['literal', name] as const),
    ];
    for (const label of [...inheritable, ...own.map(factId)]) labels.push([each.name, label]);
    for (const owner of [each, ...ancestors])
      for (const role of bequestOf(owner).roles) edges.push([each.name, ...role]);
    for (const parent of hierarchy.parents(each)) edges.push([each.name, factId(['parent', '']), parent.name]);
  }
  for (const [name, association] of associations) {
    const facts = association.ends.flatMap(endLabels);
    if (association.name) facts.push(['name', association.name]);
    for (const fact of facts) labels.push([name, factId(fact)]);
    edges.push(...associationEdges(name, association));
  }

  const homonyms = groupBy(model.classes, simpleName);
  const shortName = (node: string): string => {
    const known = hierarchy.classNamed(node);
    return known && homonyms.get(simpleName(known))!.length === 1 ? simpleName(known) : node;
  };
  const declared = [...model.classes.map((each) => [each.name, each] as const), ...associations];
  return {
    graph: buildGraph({ nodes: declared.map(([name]) => name), labels, edges }),
    vocabulary: classVocabulary(shortName, implied),
    sortOf: (node) => (associations.has(node) ? 'association' : 'class'),
    mentions: () =>
      declared.flatMap(([node, { nameSpan, span = nameSpan }]): NodeMention[] =>
        span ? [{ node, span: associations.has(node) ? span : (nameSpan ?? span), declares: true }] : [],
      ),
  };
}
