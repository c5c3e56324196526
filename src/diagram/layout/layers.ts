import type { Link } from '../picture';

export interface Adjacency {
  above: number[][];
  below: number[][];
}

export function adjacencyOf(count: number, links: readonly Link[]): Adjacency {
  const [above, below] = [0, 1].map(() => Array.from({ length: count }, (): number[] => []));
  for (const { upper, lower } of links) {
    above![lower]!.push(upper);
    below![upper]!.push(lower);
  }
  return { above: above!, below: below! };
}

/** Each card after all those above it. */
export function topDown({ above, below }: Adjacency): number[] {
  const waiting = above.map((parents) => parents.length);
  const order = [...waiting.keys()].filter((card) => waiting[card] === 0);
  for (const card of order) for (const child of below[card]!) if (--waiting[child]! === 0) order.push(child);
  return order;
}

/**
 * The layer of each card, by its longest path from the top. Class hierarchies are flat and very wide, so a layer
 * that is broader than `limit` passes cards on to the next: first those with the least below them.
 */
export function assignLayers(breadths: readonly number[], adjacency: Adjacency, limit: number): number[] {
  const { above, below } = adjacency;
  const order = topDown(adjacency);
  const depthBelow = breadths.map(() => 0);
  for (const card of order.toReversed()) {
    for (const parent of above[card]!) depthBelow[parent] = Math.max(depthBelow[parent]!, depthBelow[card]! + 1);
  }
  const layers = breadths.map(() => 0);
  const filled: number[] = [];
  const move = (card: number, layer: number): void => {
    layers[card] = layer;
    filled[layer] = (filled[layer] ?? 0) + breadths[card]!;
  };
  const hasRoom = (card: number, layer: number): boolean => !filled[layer] || filled[layer] + breadths[card]! <= limit;
  for (const card of order.toSorted((a, b) => depthBelow[b]! - depthBelow[a]!)) {
    let layer = above[card]!.reduce((lowest, parent) => Math.max(lowest, layers[parent]! + 1), 0);
    while (!hasRoom(card, layer)) layer++;
    move(card, layer);
  }
  // A card with more edges below than above shortens them by sinking to its nearest child.
  for (const card of order.toReversed()) {
    if (below[card]!.length <= above[card]!.length) continue;
    let layer = below[card]!.reduce((highest, child) => Math.min(highest, layers[child]! - 1), Infinity);
    while (layer > layers[card]! && !hasRoom(card, layer)) layer--;
    filled[layers[card]!]! -= breadths[card]!;
    move(card, layer);
  }
  const used = [...new Set(layers)].sort((a, b) => a - b);
  return layers.map((layer) => used.indexOf(layer));
}
