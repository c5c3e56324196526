import { type Labelling, latticeGraph } from '../../../diagram/concepts/lattice-graph';
import { Neighbourhood } from '../../../diagram/concepts/neighbourhood';
import { inducedOrder, isWithin, MOST_DRAWN } from '../../../diagram/concepts/order';
import type { Graph, Size } from '../../../diagram/picture';
import type { DrawParams } from '../../../protocol/lattice';
import type { Stage } from './stage';

/** The room in square pixels that a concept needs to be readable, in a whole lattice and in a first neighbourhood. */
const ROOM_PER_CONCEPT = { whole: 7000, neighbourhood: 36_000 };
/** With more edges than this for each concept that has room, a picture is a hairball. */
const EDGES_PER_CONCEPT = 1.75;

const conceptsFitting = ({ width, height }: Size, roomEach: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, Math.round((width * height) / roomEach)));

export function isDrawnWhole({ order }: Stage, { look, room }: DrawParams): boolean {
  if (look.reach) return look.reach === 'whole' && isWithin(order, MOST_DRAWN);
  const concepts = conceptsFitting(room, ROOM_PER_CONCEPT.whole, 30, 150);
  return isWithin(order, { concepts, edges: EDGES_PER_CONCEPT * concepts });
}

function neighbourhoodAfter({ view, order }: Stage, { move, previous, room }: DrawParams): Neighbourhood {
  const conceptOf = (key: string): number[] => [view.conceptOfKey(key, move.kind === 'edit')].filter(order.has);
  const [centre] = 'key' in move && move.key !== undefined ? conceptOf(move.key) : [];
  const goesOn = move.kind !== 'show' && previous?.cards[0]?.hidden;
  const neighbourhood = new Neighbourhood(
    view,
    order,
    goesOn ? previous.cards.flatMap(({ key }) => conceptOf(key)) : [],
  );
  const survivors = neighbourhood.shown.size;
  if (move.kind === 'open' && centre !== undefined) neighbourhood.grow(centre);
  else if (!goesOn || survivors < previous.cards.length / 2 || survivors === 0) {
    const size = conceptsFitting(room, ROOM_PER_CONCEPT.neighbourhood, 8, 24);
    neighbourhood.shown.clear();
    if (centre === undefined) neighbourhood.enter(size);
    else neighbourhood.surround(centre, size);
  }
  return neighbourhood;
}

/** The neighbourhood that the move leads to. Each card counts the neighbours that are left out. */
export function neighbourhoodGraph(
  stage: Stage,
  params: DrawParams,
  labelling: Labelling,
): Graph & { concepts: number[] } {
  const { view, order } = stage;
  const neighbourhood = neighbourhoodAfter(stage, params);
  const { concepts, cards, links } = latticeGraph(view, inducedOrder(view.structure, neighbourhood.shown), {
    ...labelling,
    whole: order,
  });
  return {
    concepts,
    cards: cards.map((card, index) => ({ ...card, hidden: neighbourhood.hiddenAround(concepts[index]!) })),
    links: links.map((link) => ({
      ...link,
      indirect: !order.parents(concepts[link.lower]!).includes(concepts[link.upper]!),
    })),
  };
}
