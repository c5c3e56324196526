import type { Box, Direction, Point } from './picture';

/** How far a cubic's control points lie along the tangents of a quarter circle. */
const ARC = 0.5523;

export const rounded = (value: number): number => Math.round(value * 10) / 10;
const at = (x: number, y: number): string => `${rounded(x)},${rounded(y)}`;

export const polyline = (...points: (readonly [number, number])[]): string =>
  `M${points.map(([x, y]) => at(x, y)).join('L')}`;

/**
 * A box whose corners are rounded or cut off by `corner`.
 * The bottom corners of a band that only covers the top of a card stay square.
 */
export function boxPath({ x, y, width, height }: Box, corner: number, style: 'round' | 'cut', isBand = false): string {
  const [right, bottom] = [x + width, y + height];
  const [r, b] = [corner, isBand ? 0 : corner];
  const turn = (fromX: number, fromY: number, tipX: number, tipY: number, toX: number, toY: number): string => {
    const pulled = (endX: number, endY: number): string => at(endX + (tipX - endX) * ARC, endY + (tipY - endY) * ARC);
    const way = style === 'cut' ? 'L' : `C${pulled(fromX, fromY)} ${pulled(toX, toY)} `;
    return at(fromX, fromY) + way + at(toX, toY);
  };
  const corners = [
    turn(x, y + r, x, y, x + r, y),
    turn(right - r, y, right, y, right, y + r),
    turn(right, bottom - b, right, bottom, right - b, bottom),
    turn(x + b, bottom, x, bottom, x, bottom - b),
  ];
  return `M${corners.join('L')}Z`;
}

export const circlePath = ({ x, y }: Point, radius: number): string =>
  boxPath({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, radius, 'round');

/** How far along the picture's direction a curve's control points lie. Less makes edges straighter. */
const TENSION = 0.35;

/** The point at `t`, from 0 to 1, of a downward curve's stretch between two points. */
export function pointOnCurve(from: Point, to: Point, t: number): Point {
  const [near, far] = [3 * (1 - t) ** 2 * t, 3 * (1 - t) * t ** 2];
  const [across, down] = [far + t ** 3, near * TENSION + far * (1 - TENSION) + t ** 3];
  return { x: from.x + across * (to.x - from.x), y: from.y + down * (to.y - from.y) };
}

/** A smooth curve that passes each point heading in the picture's direction. */
export function curvePath(points: readonly Point[], direction: Direction): string {
  const steps = points.slice(1).map((to, index) => {
    const from = points[index]!;
    const [dx, dy] = direction === 'down' ? [0, (to.y - from.y) * TENSION] : [(to.x - from.x) * TENSION, 0];
    if (direction === 'down' ? from.x === to.x : from.y === to.y) return `L${at(to.x, to.y)}`;
    return `C${at(from.x + dx, from.y + dy)} ${at(to.x - dx, to.y - dy)} ${at(to.x, to.y)}`;
  });
  return `M${at(points[0]!.x, points[0]!.y)}${steps.join('')}`;
}
