import { getOrCreate } from '../support/collections';
import type { Graph, Step } from './graph';
import type { Sorted } from './sorted';

interface DescribedLink {
  step: Step;
  nodes: Sorted;
  /** One of each set of nodes that the description can't tell apart but by their identity. */
  representatives: Sorted;
}

/** The labels and edges of every node that is fewer than `depth` edges from the target. */
export class Description {
  private readonly distances = new Map<number, number>();
  private readonly links = new Map<number, DescribedLink[]>();
  private readonly representatives = new Set<number>();

  constructor(
    readonly graph: Graph,
    readonly target: readonly number[],
    readonly depth: number,
    tick: () => void,
  ) {
    for (const node of target) this.distances.set(node, 0);
    const edgesOf = new Map<number, string>();
    for (const [node, distance] of this.distances) {
      if (distance >= depth) break;
      for (const [step, reached] of graph.linksOf[node]!) {
        for (const far of reached) {
          tick();
          if (!this.distances.has(far)) this.distances.set(far, distance + 1);
          edgesOf.set(far, `${edgesOf.get(far) ?? ''} ${step}:${node}`);
        }
      }
    }
    const seen = new Set<string>();
    for (const [node, distance] of this.distances) {
      tick();
      const key =
        distance < depth ? JSON.stringify([graph.labelsOf[node], ...graph.linksOf[node]!]) : edgesOf.get(node)!;
      if (distance === 0 || !seen.has(key)) this.representatives.add(node);
      if (distance > 0) seen.add(key);
    }
  }

  distanceTo(node: number): number {
    return this.distances.get(node) ?? Infinity;
  }

  linksOf(node: number): DescribedLink[] {
    return getOrCreate(this.links, node, () =>
      [...this.graph.linksOf[node]!].flatMap(([step, reached]) => {
        const nodes =
          this.distanceTo(node) < this.depth ? reached : reached.filter((far) => this.distanceTo(far) < this.depth);
        const representatives = nodes.filter((far) => this.representatives.has(far));
        return nodes.length > 0 ? [{ step, nodes, representatives }] : [];
      }),
    );
  }
}
