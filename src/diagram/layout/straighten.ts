import { groupBy } from '../../support/collections';
import { overlap, routeOf } from '../geometry';
import { pointOnCurve } from '../paths';
import type { Edge, Picture, PlacedCard, Point } from '../picture';

const CLEARANCE = 5;
const SAMPLE_EVERY = 6;

function isClear(from: Point, to: Point, cards: readonly PlacedCard[]): boolean {
  const [left, width] = [Math.min(from.x, to.x), Math.abs(to.x - from.x)];
  const near = cards.filter((card) => overlap(card, { x: left, y: from.y, width, height: to.y - from.y }, CLEARANCE));
  const samples = near.length && Math.ceil((width + to.y - from.y) / SAMPLE_EVERY);
  for (let sample = 1; sample < samples; sample++) {
    const point = { ...pointOnCurve(from, to, sample / samples), width: 0, height: 0 };
    if (near.some((card) => overlap(card, point, CLEARANCE))) return false;
  }
  return true;
}

/** Drops each bend of a downward picture that its edge doesn't need to get around a card. Trunks stay as they are. */
export function straightened(picture: Picture): Picture {
  const isLong = ({ via }: Edge): boolean => via.length > 2;
  const trunks = groupBy(picture.edges.filter(isLong), ({ upper }) => upper);
  const edges = picture.edges.map((edge) => {
    if (isLong(edge) && trunks.get(edge.upper)!.length > 2) return edge;
    const route = routeOf(edge, picture);
    const others = picture.cards.filter((_, index) => index !== edge.upper && index !== edge.lower);
    const via: Point[] = [];
    for (let from = 0; from < route.length - 1; via.push(route[from]!)) {
      from = route.findLastIndex((to, index) => index === from + 1 || isClear(route[from]!, to, others));
    }
    return { ...edge, via: via.slice(0, -1) };
  });
  return { ...picture, edges };
}
