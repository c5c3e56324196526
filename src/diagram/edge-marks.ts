import { routeOf } from './geometry';
import type { Mark } from './marks';
import { curvePath, polyline } from './paths';
import type { Edge, Picture } from './picture';

const ARROW_LENGTH = 9;

/** How an edge is drawn. Only class diagrams have arrows, and they run downwards. */
export function edgeMarks(edge: Edge, picture: Picture): Mark[] {
  const route = routeOf(edge, picture);
  if (!edge.arrow) return [{ path: curvePath(route, picture.direction), stroke: 'edge' }];
  const [tip, ...rest] = route as [(typeof route)[0], ...typeof route];
  const base = { x: tip.x, y: tip.y + ARROW_LENGTH };
  const head = polyline([tip.x - 5, base.y], [tip.x, tip.y], [tip.x + 5, base.y]);
  const inherits = edge.arrow === 'inherits';
  const marks: Mark[] = [
    { path: curvePath([tip, base, ...rest], 'down'), stroke: 'muted' },
    { path: inherits ? `${head}Z` : head, stroke: 'muted', fill: inherits ? 'surface' : undefined },
  ];
  if (edge.label) marks.push({ text: edge.label, x: tip.x + 9, y: tip.y + 12, size: 10, colour: 'text' });
  return marks;
}
