import { groupBy } from '../../support/collections';
import { measured } from '../card-size';
import { boundsOf, shifted, transposed, turned } from '../geometry';
import type { Direction, Graph, Link, Picture, PlacedCard, Size } from '../picture';
import { CARD_GAP, layered, LAYER_GAP } from './layered';
import { adjacencyOf } from './layers';

const PART_GAP = 26;
const SLIDE = { width: 1600, height: 900 };

/** The cards' indices, by connected part, largest first. */
function connectedParts(count: number, links: readonly Link[]): number[][] {
  const { above, below } = adjacencyOf(count, links);
  const seen = new Set<number>();
  const parts: number[][] = [];
  for (let start = 0; start < count; start++) {
    if (seen.has(start)) continue;
    const part = new Set([start]);
    for (const card of part) {
      seen.add(card);
      for (const neighbour of [...above[card]!, ...below[card]!]) part.add(neighbour);
    }
    parts.push([...part].sort((a, b) => a - b));
  }
  return parts.sort((a, b) => b.length - a.length);
}

/** Puts the parts side by side in rows, as one picture. */
function packed(parts: readonly Picture[], breadth: number): Picture {
  const boxes = parts.map((part) => boundsOf(part));
  const limit = Math.max(breadth, ...boxes.map(({ width }) => width));
  const whole: Picture = { direction: 'down', cards: [], edges: [] };
  let [x, y, rowHeight] = [0, 0, 0];
  parts.forEach((part, index) => {
    const box = boxes[index]!;
    if (x > 0 && x + box.width > limit) [x, y, rowHeight] = [0, y + rowHeight + PART_GAP, 0];
    const { cards, edges } = shifted(part, { x: x - box.x, y: y - box.y });
    const first = whole.cards.length;
    whole.cards.push(...cards);
    for (const edge of edges) whole.edges.push({ ...edge, upper: first + edge.upper, lower: first + edge.lower });
    x += box.width + PART_GAP;
    rowHeight = Math.max(rowHeight, box.height);
  });
  return whole;
}

function layOutDownwards(cards: PlacedCard[], links: Link[], room: Size): Picture {
  const area = cards.reduce((sum, { width, height }) => sum + (width + CARD_GAP) * (height + 2 * LAYER_GAP), 0);
  const breadth = Math.sqrt((area * room.width) / room.height);
  const parts = connectedParts(cards.length, links);
  const homes = new Map(parts.flatMap((part) => part.map((card, place) => [card, { part, place }] as const)));
  const linksByPart = groupBy(links, ({ upper }) => homes.get(upper)!.part);
  const pictures = parts.map((part) =>
    layered(
      part.map((card) => cards[card]!),
      (linksByPart.get(part) ?? []).map((link) => ({
        ...link,
        upper: homes.get(link.upper)!.place,
        lower: homes.get(link.lower)!.place,
      })),
      Math.max(room.width, 1.3 * breadth),
    ),
  );
  return packed(pictures, breadth);
}

/** A layered diagram in which no two cards overlap, shaped to suit the room that it will be shown in. */
export function layOutHasse({ cards, links }: Graph, direction: Direction = 'down', room: Size = SLIDE): Picture {
  const sized = cards.map(measured);
  if (direction === 'down') return layOutDownwards(sized, links, room);
  return turned(layOutDownwards(sized.map(transposed), links, { width: room.height, height: room.width }));
}
