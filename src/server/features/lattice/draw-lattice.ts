import { type Labelling, latticeGraph } from '../../../diagram/concepts/lattice-graph';
import { Neighbourhood } from '../../../diagram/concepts/neighbourhood';
import { inducedOrder } from '../../../diagram/concepts/order';
import type { Graph } from '../../../diagram/picture';
import type { DrawParams } from '../../../protocol/lattice';
import type { Stage } from './stage';

/** Unless the user asks, a lattice is drawn whole up to this many concepts and edges. */
const READABLE = { concepts: 150, edges: 260 };
/** The most that can be drawn at once. */
const DRAWABLE = { concepts: 2000, edges: 8000 };
/** The room in pixels for each concept of a first neighbourhood. */
const ROOM_PER_CONCEPT = 28_000;

export function fitsIn({ order }: Stage, most = DRAWABLE): boolean {
  if (order.concepts.length > most.concepts) return false;
  return order.concepts.reduce((edges, concept) => edges + order.parents(concept).length, 0) <= most.edges;
}

export function isDrawnWhole(stage: Stage, { look, move, previous }: DrawParams): boolean {
  if (look.reach) return look.reach === 'whole' && fitsIn(stage);
  // An edit that passes the threshold doesn't swap the picture for another.
  if (move.kind === 'edit' && previous?.cards.length) return !previous.cards[0]!.hidden && fitsIn(stage);
  return fitsIn(stage, READABLE);
}

function neighbourhoodAfter({ view, order }: Stage, { move, previous, room }: DrawParams): Neighbourhood {
  const conceptOf = (key: string): number[] => [view.conceptOfKey(key)].filter(order.has);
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
    const start = centre ?? neighbourhood.entrance;
    const size = Math.min(24, Math.max(8, Math.round((room.width * room.height) / ROOM_PER_CONCEPT)));
    neighbourhood.shown.clear();
    if (start !== undefined) neighbourhood.surround(start, size);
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
  const { concepts, cards, links } = latticeGraph(view, inducedOrder(view.structure, neighbourhood.shown), labelling);
  return {
    concepts,
    cards: cards.map((card, index) => ({ ...card, hidden: neighbourhood.hiddenAround(concepts[index]!) })),
    links: links.map((link) => ({
      ...link,
      indirect: !order.parents(concepts[link.lower]!).includes(concepts[link.upper]!),
    })),
  };
}
