import { cardMarks } from '../card-marks';
import { edgeMarks } from '../edge-marks';
import { boundsOf, shifted } from '../geometry';
import type { Mark } from '../marks';
import type { Picture, Point, Size } from '../picture';

const MARGIN = 24;

/** Marks that are drawn from one origin. */
export interface Stamp extends Point {
  marks: Mark[];
  description?: string;
}

/** A picture on a sheet of its own size, in the order of painting. */
export function sheetOf(picture: Picture): Size & { stamps: Stamp[] } {
  const { x, y, width, height } = boundsOf(picture, MARGIN);
  const onSheet = shifted(picture, { x: -x, y: -y });
  const edges = { x: 0, y: 0, marks: onSheet.edges.flatMap((edge) => edgeMarks(edge, onSheet)) };
  const cards = onSheet.cards.map((card) => ({ ...card, marks: cardMarks(card, picture.direction) }));
  return { width: Math.ceil(width), height: Math.ceil(height), stamps: [edges, ...cards] };
}
