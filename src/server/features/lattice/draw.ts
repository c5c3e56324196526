import {
  isAddedSince,
  type Labelling,
  latticeGraph,
  MOST_NAMED_OBJECTS,
} from '../../../diagram/concepts/lattice-graph';
import { layOutHasse } from '../../../diagram/layout/hasse';
import { anchored, formerCards, keepPlaces } from '../../../diagram/layout/keep-places';
import { layOutTree } from '../../../diagram/layout/tree';
import type { Graph, Picture } from '../../../diagram/picture';
import type { Drawing, DrawParams } from '../../../protocol/lattice';
import { countOf } from '../../../support/wording';
import { fitsIn, isDrawnWhole, neighbourhoodGraph } from './draw-lattice';
import { openedTree } from './draw-tree';
import type { Stage } from './stage';

function placed(graph: Graph, { look, move, previous, room }: DrawParams, anchor?: string): Picture {
  if (look.form === 'tree') return anchored(layOutTree(graph), previous, anchor ?? graph.cards[0]?.key);
  const kept = move.kind === 'edit' && previous && keepPlaces(graph, previous);
  return kept || anchored(layOutHasse(graph, look.direction, room), previous, anchor);
}

/** The keys that have changed, by an edit or a change of step or structure. */
function renamedKeys({ view, order }: Stage, { move, previous }: DrawParams, picture: Picture): Drawing['renamed'] {
  const keys = new Set(picture.cards.map(({ key }) => key));
  const sought = 'key' in move && move.key !== undefined ? [move.key] : [];
  const gone = [...sought, ...(previous?.cards.map(({ key }) => key) ?? [])].filter((key) => !keys.has(key));
  const renamed: Drawing['renamed'] = {};
  for (const key of gone) {
    const concept = view.conceptOfKey(key);
    if (order.has(concept)) renamed[key] = view.facts(concept).key;
  }
  if (move.kind !== 'edit' || !previous) return renamed;
  formerCards(picture.cards, previous.cards).forEach((former, index) => {
    if (former && !keys.has(former.key)) renamed[former.key] = picture.cards[index]!.key;
  });
  return renamed;
}

export function draw(stage: Stage, params: DrawParams): Drawing {
  const { source, scope, view, order, stabilityOf } = stage;
  const { look, move } = params;
  const { objectCount } = view.structure.context;
  const isTree = look.form === 'tree';
  const marksStep = !isTree && params.scope.step !== undefined && scope.step > 0;
  const labelling: Labelling = {
    counts: look.objects ? look.objects === 'counts' : objectCount > MOST_NAMED_OBJECTS,
    earlier: marksStep ? view.atlas.view(view.context, scope.step - 1) : undefined,
  };
  const isNeighbourhood = !isTree && !isDrawnWhole(stage, params);
  const tree = isTree ? openedTree(stage, params, labelling) : undefined;
  const graph =
    tree ?? (isNeighbourhood ? neighbourhoodGraph(stage, params, labelling) : latticeGraph(view, order, labelling));
  if (stabilityOf) graph.cards.forEach((card, index) => (card.stability = stabilityOf(graph.concepts[index]!).low));

  const picture = placed(graph, params, 'key' in move ? move.key : undefined);
  const { earlier } = labelling;
  const cut = `The tree is too large to open further: ${countOf(picture.cards.length, 'node')} show. Close some, or raise the minimum support.`;
  return {
    picture,
    scope,
    diagrams: source.diagrams,
    contexts: source.subject.family.contexts.map(({ name }, index) => ({
      name,
      label: source.subject.vocabularies[index]!.label,
    })),
    lastStep: view.atlas.rca.steps,
    noun: view.vocabulary.noun,
    objectCount,
    countsObjects: labelling.counts,
    total: order.concepts.length,
    addedCount: earlier && order.concepts.filter((concept) => isAddedSince(earlier, view, concept)).length,
    isNeighbourhood,
    canDrawWhole: fitsIn(stage),
    warnings: [...stage.warnings, ...(tree?.isCut ? [cut] : [])],
    renamed: renamedKeys(stage, params, picture),
  };
}
