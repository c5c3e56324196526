import { getOrCreate } from '../support/collections';
import { ascending, has, type Sorted } from './sorted';

/** A predicate with the direction in which it is followed: twice its index, plus one from object to subject. */
export type Step = number;

export const reverse = (step: Step): Step => step ^ 1;
export const reverseAll = (steps: readonly Step[]): Step[] => steps.map(reverse).sort(ascending);
export const isForward = (step: Step): boolean => (step & 1) === 0;

/** A graph context with unary attributes (labels) and binary ones (predicates), each numbered in order of name. */
export interface Graph {
  nodes: readonly string[];
  labels: readonly string[];
  predicates: readonly string[];
  labelsOf: readonly Sorted[];
  /** For each node, where each step leads, in ascending order of step. */
  linksOf: readonly ReadonlyMap<Step, Sorted>[];
}

export interface Facts {
  /** Needed only for nodes that have no label and no edge. */
  nodes?: readonly string[];
  labels: readonly (readonly [node: string, label: string])[];
  edges: readonly (readonly [subject: string, predicate: string, object: string])[];
}

const NOWHERE: Sorted = [];

export const predicateOf = (graph: Graph, step: Step): string => graph.predicates[step >> 1]!;
export const follow = (graph: Graph, node: number, step: Step): Sorted => graph.linksOf[node]!.get(step) ?? NOWHERE;

export function areLinked(graph: Graph, from: number, steps: readonly Step[], to: number): boolean {
  return steps.every((step) => has(follow(graph, from, step), to));
}

/** The nodes that every one of the steps leads to. */
export function followAll(graph: Graph, node: number, steps: readonly Step[]): Sorted {
  const reached = follow(graph, node, steps[0]!);
  return steps.length === 1 ? reached : reached.filter((far) => areLinked(graph, node, steps, far));
}

function numbered(names: Iterable<string>): Map<string, number> {
  return new Map([...new Set(names)].sort().map((name, index) => [name, index]));
}

const toSorted = (values: number[]): Sorted => (values.length > 1 ? [...new Set(values)].sort(ascending) : values);

export function buildGraph(facts: Facts): Graph {
  const named = new Set([...(facts.nodes ?? []), ...facts.labels.map(([node]) => node)]);
  for (const [subject, , object] of facts.edges) named.add(subject).add(object);
  const nodes = numbered(named);
  const labels = numbered(facts.labels.map(([, label]) => label));
  const predicates = numbered(facts.edges.map(([, predicate]) => predicate));

  const labelsOf = Array.from(nodes, (): number[] => []);
  for (const [node, label] of facts.labels) labelsOf[nodes.get(node)!]!.push(labels.get(label)!);

  const pairsOf = Array.from(predicates, (): number[] => []);
  for (const [subject, predicate, object] of facts.edges) {
    pairsOf[predicates.get(predicate)!]!.push(nodes.get(subject)!, nodes.get(object)!);
  }
  const linksOf = Array.from(nodes, () => new Map<Step, Sorted>());
  for (let step = 0; step < 2 * predicates.size; step++) {
    const pairs = pairsOf[step >> 1]!;
    const reached = new Map<number, number[]>();
    for (let from = step & 1; from < pairs.length; from += 2) {
      getOrCreate(reached, pairs[from]!, () => []).push(pairs[from ^ 1]!);
    }
    for (const [node, far] of reached) linksOf[node]!.set(step, toSorted(far));
  }
  return {
    nodes: [...nodes.keys()],
    labels: [...labels.keys()],
    predicates: [...predicates.keys()],
    labelsOf: labelsOf.map(toSorted),
    linksOf,
  };
}
