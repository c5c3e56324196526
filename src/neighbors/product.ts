import { getOrCreate } from '../support/collections';
import type { Description } from './description';
import { follow, type Step } from './graph';
import type { Condition, MatchTree } from './match-tree';
import { common } from './sorted';

/** A pattern with more variables, or with one further from the target, is not built. */
const MAX_VARIABLES = 200_000;
const MAX_PATTERN_DEPTH = 500;

export class PatternTooLarge extends Error {}

/** A node of the target's description, paired with another node that plays its part for the candidate. */
export interface Variable {
  ours: number;
  theirs: number;
  distance: number;
  conditions: Set<Condition>;
  links: Map<Variable, Step[]>;
}

export interface Product {
  /** The variable of each place in the tuple; none where the candidate has the target's own node. */
  roots: (Variable | undefined)[];
  /** Nearest first. */
  variables: Variable[];
}

/** Visits the pairs that are one step from a pair. A node paired with itself is a constant. */
function forEachNeighbor(
  description: Description,
  ours: number,
  theirs: number,
  visit: (step: Step, ours: number, theirs: number) => void,
): void {
  for (const { step, nodes, representatives } of description.linksOf(ours)) {
    const reached = follow(description.graph, theirs, step);
    if (reached.length === 0) continue;
    for (const shared of common(nodes, reached)) visit(step, shared, shared);
    for (const far of representatives) for (const other of reached) if (far !== other) visit(step, far, other);
  }
}

/**
 * Tells whether a pair is fewer than `depth` steps from a root. The last of those steps is taken backwards, on
 * demand, because a constant with many edges would give their number squared.
 */
function depthTest(
  description: Description,
  candidate: readonly number[],
  tick: () => void,
): (ours: number, theirs: number) => boolean {
  const { graph, target, depth } = description;
  if (depth === Infinity) return () => true;
  const size = graph.nodes.length;
  const distances = new Map(target.map((node, place) => [node * size + candidate[place]!, 0]));
  for (const [pair, distance] of distances) {
    if (distance >= depth - 2) break;
    forEachNeighbor(description, Math.floor(pair / size), pair % size, (_, ours, theirs) => {
      tick();
      if (!distances.has(ours * size + theirs)) distances.set(ours * size + theirs, distance + 1);
      if (distances.size > MAX_VARIABLES) throw new PatternTooLarge();
    });
  }
  const isNextToOne = (ours: number, theirs: number): boolean =>
    description.linksOf(ours).some(({ step, nodes }) =>
      nodes.some((near) => {
        tick();
        return (
          description.distanceTo(near) <= depth - 2 &&
          follow(graph, theirs, step).some((other) => distances.has(near * size + other))
        );
      }),
    );
  const answers = new Map<number, boolean>();
  return (ours, theirs) => {
    if (description.distanceTo(ours) >= depth) return false;
    const pair = ours * size + theirs;
    return distances.has(pair) || (depth > 1 && getOrCreate(answers, pair, () => isNextToOne(ours, theirs)));
  };
}

/**
 * The most specific pattern, within the description's depth, that both the target and the candidate match: the
 * product of their neighborhoods. It ends at constants, since what lies beyond one holds for every match.
 */
export function productOf(description: Description, candidate: readonly number[], tree: MatchTree): Product {
  const { graph, target, depth } = description;
  const isDescribed = depthTest(description, candidate, tree.tick);
  const variables = new Map<number, Variable>();
  const variableFor = (ours: number, theirs: number, distance: number): Variable =>
    getOrCreate(variables, ours * graph.nodes.length + theirs, () => {
      if (variables.size >= MAX_VARIABLES || distance > MAX_PATTERN_DEPTH) throw new PatternTooLarge();
      return { ours, theirs, distance, conditions: new Set(), links: new Map() };
    });

  const roots = target.map((node, place) =>
    node === candidate[place] ? undefined : variableFor(node, candidate[place]!, 0),
  );
  for (const variable of variables.values()) {
    const { ours, theirs, distance, conditions, links } = variable;
    const described = distance < depth || isDescribed(ours, theirs);
    if (described) {
      for (const label of common(graph.labelsOf[ours]!, graph.labelsOf[theirs]!))
        conditions.add(tree.atom('label', label));
    }
    const constants = new Map<number, Step[]>();
    forEachNeighbor(description, ours, theirs, (step, far, other) => {
      tree.tick();
      if (!described && !isDescribed(far, other)) return;
      if (far === other) getOrCreate(constants, far, () => []).push(step);
      else if (far === ours && other === theirs) conditions.add(tree.atom('loop', step & ~1));
      else getOrCreate(links, variableFor(far, other, distance + 1), () => []).push(step);
    });
    for (const [node, steps] of constants) conditions.add(tree.link(steps, [tree.atom('node', node)]));
  }
  return { roots, variables: [...variables.values()] };
}
