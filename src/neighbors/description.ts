import { getOrCreate, groupBy } from '../support/collections';
import { follow, type Graph, type Step } from './graph';
import { common, type Sorted } from './sorted';

interface DescribedLink {
  step: Step;
  nodes: Sorted;
  /** One of each set of nodes that the description can't tell apart but by their identity. */
  representatives: Sorted;
  /** Those whose neighbors are all fewer than `depth` edges from the target. */
  wayBack: Sorted;
}

/** The labels and edges of every node that is fewer than `depth` edges from the target. */
export class Description {
  private readonly distances = new Map<number, number>();
  private readonly links = new Map<number, DescribedLink[]>();
  private readonly representatives = new Set<number>();
  private readonly thinned = new Map<Sorted, Sorted>();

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
          if (this.distanceTo(far) === depth) edgesOf.set(far, `${edgesOf.get(far) ?? ''} ${step}:${node}`);
        }
      }
    }
    const seen = new Set<string>();
    for (const [node, distance] of this.distances) {
      tick();
      const key = edgesOf.get(node) ?? JSON.stringify([graph.labelsOf[node], ...graph.linksOf[node]!]);
      if (distance === 0 || !seen.has(key)) this.representatives.add(node);
      if (distance > 0) seen.add(key);
    }
  }

  distanceTo(node: number): number {
    return this.distances.get(node) ?? Infinity;
  }

  linksOf(node: number): DescribedLink[] {
    return this.links.get(node) ?? getOrCreate(this.links, node, () => this.describeLinks(node));
  }

  /** Visits the nodes that one step leads to both from a node of the description and from another node. */
  forEachConstant(ours: number, theirs: number, visit: (step: Step, node: number) => unknown): void {
    for (const { step, nodes } of this.linksOf(ours)) {
      const reached = follow(this.graph, theirs, step);
      if (reached.length > 0) for (const node of common(nodes, reached)) visit(step, node);
    }
  }

  /** Visits the pairs of different nodes that one step leads to, leaving out those that have a twin among them. */
  forEachPair(ours: number, theirs: number, visit: (step: Step, ours: number, theirs: number) => unknown): void {
    for (const { step, representatives } of this.linksOf(ours)) {
      for (const other of this.withoutTwinLeaves(follow(this.graph, theirs, step))) {
        for (const far of representatives) if (far !== other) visit(step, far, other);
      }
    }
  }

  private describeLinks(node: number): DescribedLink[] {
    const within = (nodes: Sorted, steps: number): Sorted => nodes.filter((far) => this.distanceTo(far) < steps);
    return [...this.graph.linksOf[node]!].flatMap(([step, reached]) => {
      const nodes = this.distanceTo(node) < this.depth ? reached : within(reached, this.depth);
      const representatives = nodes.filter((far) => this.representatives.has(far));
      return nodes.length > 0 ? [{ step, nodes, representatives, wayBack: within(nodes, this.depth - 1) }] : [];
    });
  }

  /** Of the nodes that have this one edge and the same labels, such as the translations of a name, one will do. */
  private withoutTwinLeaves(reached: Sorted): Sorted {
    if (reached.length < 2) return reached;
    const { linksOf, labelsOf } = this.graph;
    const isLeaf = (node: number): boolean =>
      linksOf[node]!.size === 1 && [...linksOf[node]!.values()][0]!.length === 1;
    return getOrCreate(this.thinned, reached, () =>
      [...groupBy(reached, (node) => (isLeaf(node) ? labelsOf[node]!.join() : node)).values()].map(([first]) => first!),
    );
  }
}
