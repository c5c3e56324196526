import {
  coordGreedy,
  type Decross,
  decrossDfs,
  decrossTwoLayer,
  graph,
  type Graph as Dag,
  sugiyama,
  twolayerAgg,
} from 'd3-dag';
import type { Edge, Link, Picture, PlacedCard, Point } from '../picture';
import { adjacencyOf, assignLayers } from './layers';

export const CARD_GAP = 14;
export const LAYER_GAP = 38;
const WIDEST_LAYER_GAP = 110;

/** The cost of untangling grows with the cards and the bends of long edges, so larger pictures get less of it. */
function untangler(points: number): Decross<unknown, unknown> {
  if (points <= 250) return decrossTwoLayer().passes(6);
  if (points <= 3000) return decrossTwoLayer().order(twolayerAgg()).inits([decrossDfs()]).passes(3);
  return decrossDfs();
}

/** For each card its centre across the layers, and for each link the same at each layer that it touches. */
function spreadAcross(cards: PlacedCard[], links: Link[], layers: number[]): { centres: number[]; lanes: number[][] } {
  const dag = graph<number, undefined>();
  const nodes = cards.map((_, index) => dag.node(index));
  const dagLinks = links.map(({ upper, lower }) => dag.link(nodes[upper]!, nodes[lower]!));
  const bends = links.reduce((sum, { upper, lower }) => sum + layers[lower]! - layers[upper]! - 1, 0);
  const layering = (layered: Dag<number, undefined>): number => {
    for (const node of layered.nodes()) node.y = layers[node.data]!;
    return Math.max(...layers);
  };
  sugiyama()
    .layering(layering)
    .decross(untangler(cards.length + bends))
    .coord(coordGreedy())
    .nodeSize(({ data }: { data: number }) => [cards[data]!.width + CARD_GAP - 5, 1] as const)
    .gap([5, 1])(dag as never);
  return {
    centres: nodes.map((node) => Math.round(node.x)),
    lanes: dagLinks.map(({ points }) => points.map(([x]) => Math.round(x))),
  };
}

/** Lays out connected cards in layers of about `breadth`, downwards. No edge passes through a card. */
export function layered(cards: PlacedCard[], links: Link[], breadth: number): Picture {
  if (links.length === 0) return { direction: 'down', cards, edges: [] };
  const breadths = cards.map(({ width }) => width + CARD_GAP);
  const layers = assignLayers(breadths, adjacencyOf(cards.length, links), breadth);
  const { centres, lanes } = spreadAcross(cards, links, layers);

  const heights: number[] = [];
  cards.forEach(({ height }, card) => (heights[layers[card]!] = Math.max(heights[layers[card]!] ?? 0, height)));
  // Edges that run far sideways need a deeper gap, or they would lie on top of each other.
  const gaps = heights.map(() => LAYER_GAP);
  links.forEach(({ upper }, link) =>
    lanes[link]!.slice(1).forEach((x, step) => {
      const wanted = Math.min(WIDEST_LAYER_GAP, Math.round(Math.abs(x - lanes[link]![step]!) / 7));
      gaps[layers[upper]! + step] = Math.max(gaps[layers[upper]! + step]!, wanted);
    }),
  );
  const tops = [0];
  heights.forEach((height, layer) => tops.push(tops[layer]! + height + gaps[layer]!));

  const edges = links.map((link, index): Edge => {
    const via = lanes[index]!.flatMap((x, step): Point[] => {
      const layer = layers[link.upper]! + step;
      return [tops[layer]!, tops[layer]! + heights[layer]!].map((y) => ({ x, y }));
    });
    return { ...link, via: via.slice(1, -1) };
  });
  const placed = cards.map((card, index) => ({
    ...card,
    x: centres[index]! - card.width / 2,
    y: tops[layers[index]!]! + Math.round((heights[layers[index]!]! - card.height) / 2),
  }));
  return { direction: 'down', cards: placed, edges };
}
