import { hierarchy, tree } from 'd3';
import { measured } from '../card-size';
import type { Graph, Picture } from '../picture';
import { adjacencyOf } from './layers';

const ROW_HEIGHT = 37;
const COLUMN_GAP = 56;
/** Above a long first level, the root stays this near to its first and largest child. */
const MOST_ROWS_ABOVE_ROOT = 6;

/** A tidy tree that grows to the right from the first card, with a column for each level. */
export function layOutTree({ cards, links }: Graph): Picture {
  if (cards.length === 0) return { direction: 'right', cards: [], edges: [] };
  const placed = cards.map(measured);
  const { below } = adjacencyOf(cards.length, links);
  const layout = tree<number>()
    .nodeSize([ROW_HEIGHT, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.25));
  const nodes = layout(hierarchy(0, (card) => below[card])).descendants();

  const [root, first = root] = nodes;
  root!.x = Math.min(root!.x, first!.x + MOST_ROWS_ABOVE_ROOT * ROW_HEIGHT);

  const widths: number[] = [];
  for (const { depth, data } of nodes) widths[depth] = Math.max(widths[depth] ?? 0, placed[data]!.width);
  const lefts = [0];
  widths.forEach((width, depth) => lefts.push(lefts[depth]! + width + COLUMN_GAP));
  for (const { depth, data, x, children } of nodes) {
    Object.assign(placed[data]!, { x: lefts[depth], y: Math.round(x) }, children && { width: widths[depth] });
  }
  return { direction: 'right', cards: placed, edges: links.map((link) => ({ ...link, via: [] })) };
}
