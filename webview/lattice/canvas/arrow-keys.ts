import { centreOf } from '../../../src/diagram/geometry';
import type { PlacedCard, Point } from '../../../src/diagram/picture';
import type { Scene } from './scene';

export const HEADINGS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** Where an arrow key leads: along an edge if one runs that way, or else to the nearest card there. */
export function cardTowards({ picture, adjacency }: Scene, index: number, heading: Point): PlacedCard | undefined {
  const from = centreOf(picture.cards[index]!);
  const depthwise = picture.direction === 'down' ? heading.y : heading.x;
  const joined = depthwise === 0 ? [] : adjacency[depthwise > 0 ? 'below' : 'above'][index]!;
  const candidates = joined.length > 0 ? joined.map((card) => picture.cards[card]!) : picture.cards;
  const ranked = candidates.flatMap((card) => {
    const [dx, dy] = [centreOf(card).x - from.x, centreOf(card).y - from.y];
    const ahead = dx * heading.x + dy * heading.y;
    const aside = Math.abs(dx * heading.y + dy * heading.x);
    return ahead > 0 || joined.length > 0 ? [{ card, distance: ahead + 20 * aside }] : [];
  });
  return ranked.sort((a, b) => a.distance - b.distance)[0]?.card;
}
