import type { ConceptView } from '../../../diagram/concepts/concept-view';
import { includes, NONE } from '../../../fca/sets/sorted';
import type { ConceptAddress, ConceptDetails, Entry, Listing } from '../../../protocol/lattice';
import type { Location } from '../../../protocol/location';
import { compareText } from '../../../support/collections';
import type { Span } from '../../../support/text';
import { countOf, listOf } from '../../../support/wording';
import type { Workspace } from '../../../workspace/workspace';
import type { Stage } from './stage';

const MOST_LISTED = 100;
const MOST_NEIGHBOURS_LISTED = 30;
const MOST_SUGGESTIONS = 3;

function listing<Item>(items: readonly Item[], entryOf: (item: Item) => Entry, most = MOST_LISTED): Listing {
  return { count: items.length, entries: items.slice(0, most).map(entryOf) };
}

export function titleOf(view: ConceptView, concept: number): string {
  const { objects, attributes } = view.facts(concept);
  const { noun } = view.vocabulary;
  const proposed = view.proposedName(concept);
  if (objects.length > 0) return listOf(view.objectNames(objects).sort(compareText), 2);
  const phrases = view.worded(attributes).map(({ short }) => short);
  return proposed ?? (listOf(phrases, 2) || countOf(view.structure.support(concept), noun.one, noun.many));
}

/** The concept that a relational attribute speaks of, in its own lattice. */
function targetAddress({ view, scope }: Stage, attribute: number): ConceptAddress | undefined {
  const meaning = view.meaningOf(attribute);
  if (!meaning) return undefined;
  const target = view.targetOf(meaning);
  const structure = target.structure.kind === 'aoc' ? 'aoc' : 'lattice';
  const { context, step } = { context: target.structure.context.name, step: meaning.step };
  return { scope: { uri: scope.uri, context, step, structure }, key: target.facts(meaning.concept).key };
}

export function describe(stage: Stage, key: string, workspace: Workspace): ConceptDetails | null {
  const { view, order, source, scope } = stage;
  const { structure, vocabulary } = view;
  const concept = view.conceptOfKey(key);
  if (concept === NONE || !order.has(concept)) return null;
  const { objects, attributes, intent } = view.facts(concept);
  const locate = (span?: Span): Location | undefined => span && workspace.locate(span);
  const neighbours = (concepts: number[]): Listing =>
    listing(
      concepts.sort((a, b) => structure.support(b) - structure.support(a)),
      (other) => ({ text: titleOf(view, other), leadsTo: { scope: { uri: scope.uri }, key: view.facts(other).key } }),
      MOST_NEIGHBOURS_LISTED,
    );
  const extent = [...objects, ...structure.extent(concept).filter((object) => !includes(objects, object))];
  const isOwn = (attribute: number): boolean => includes(attributes, attribute);
  const phrases = view.worded(intent).sort((a, b) => Number(isOwn(b.attribute)) - Number(isOwn(a.attribute)));
  const proposals = view.proposalsAt(concept).slice(0, MOST_SUGGESTIONS);
  const ownNative = objects.length === 0 ? attributes.find((attribute) => !view.meaningOf(attribute)) : undefined;
  const attributeSpan = ownNative === undefined ? undefined : vocabulary.attributeSpan(ownNative);
  return {
    title: titleOf(view, concept),
    kind: view.kindOf(concept),
    source: locate(attributeSpan ?? (extent.length > 0 ? vocabulary.objectSpan(extent[0]!) : undefined)),
    extent: listing(extent, (object) => ({
      text: vocabulary.objectName(object),
      own: includes(objects, object),
      location: locate(vocabulary.objectSpan(object)),
    })),
    intent: listing(phrases, ({ full, attribute }) => ({
      text: full,
      own: isOwn(attribute),
      leadsTo: targetAddress(stage, attribute),
      location: view.meaningOf(attribute) ? undefined : locate(vocabulary.attributeSpan(attribute)),
    })),
    above: neighbours(order.parents(concept)),
    below: neighbours(order.children(concept)),
    stability: stage.stabilityOf?.(concept),
    suggestions: proposals.map(({ id }) => source.explain!(id)),
  };
}
