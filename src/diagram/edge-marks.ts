import { routeOf } from './geometry';
import type { Shape } from './marks';
import { curvePath, polyline } from './paths';
import type { Edge, Picture, Point } from './picture';

const ARROW_LENGTH = 9;
/** Keeps an association clear of the generalizations, which meet a class in the middle. */
const ASSOCIATION_OFFSET = 16;

/** An edge's line, and then its arrowhead. Only class diagrams have those, and they run downwards. */
export function edgeMarks(edge: Edge, picture: Picture): [Shape, ...Shape[]] {
  const route = routeOf(edge, picture);
  if (!edge.arrow) return [{ path: curvePath(route, picture.direction), stroke: 'edge', dashed: edge.indirect }];
  const inherits = edge.arrow === 'inherits';
  const [tip, end] = [route[0]!, route.at(-1)!];
  const aside = inherits ? 0 : ASSOCIATION_OFFSET * (Math.sign(end.x - tip.x) || 1);
  const [x, y] = [tip.x + aside, tip.y];
  const base: Point = { x, y: y + ARROW_LENGTH };
  const way = route
    .slice(1)
    .flatMap((point) => (point.y > base.y ? [{ ...point, x: point.x + (point.x === tip.x ? aside : 0) }] : []));
  const head = polyline([x - 5, base.y], [x, y], [x + 5, base.y]);
  const stroke = inherits ? 'muted' : 'purple';
  return [
    { path: curvePath([{ x, y }, base, ...way], 'down'), stroke },
    inherits ? { path: `${head}Z`, stroke, fill: 'surface' } : { path: head, stroke },
  ];
}
