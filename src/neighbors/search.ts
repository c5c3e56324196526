import { groupBy } from '../support/collections';
import type { Monitor } from '../support/monitor';
import { type Candidates, conceptsOfNeighbors, type NeighborConcept, type Neighbors } from './partition';
import { candidatesFor } from './query';
import { toFacts } from './sentences';
import type { GraphSource } from './source';

/** How many of the nearest groups are asked which facts are rare. */
const GROUPS_COMPARED = 50;

export interface Search {
  source: GraphSource;
  target: readonly number[];
  candidates: Candidates;
  found: Neighbors;
}

/** A concept of neighbors, as it is shown. */
export interface NeighborGroup {
  concept: NeighborConcept;
  /** Its proper extension, without the target. */
  members: (readonly number[])[];
  /** Its intension in words: the plainest facts first, and of those, the ones that set it apart from other groups. */
  shares: string[];
}

export function searchAround(
  source: GraphSource,
  target: readonly number[],
  { among, ...limits }: { depth: number; timeout: number; among?: readonly string[] },
  monitor?: Monitor,
): Search {
  const candidates = candidatesFor(source, target, among);
  return {
    source,
    target,
    candidates,
    found: conceptsOfNeighbors(source.graph, { target, candidates, ...limits }, monitor),
  };
}

/** The first `most` of the groups that hold more than the target, and how many there are in all. */
export function nearestGroups(
  { source, target, candidates, found }: Search,
  most: number,
): { groups: NeighborGroup[]; count: number } {
  const isOther = (index: number): boolean => candidates.at(index)!.some((node, place) => node !== target[place]);
  const concepts = found.concepts.filter(({ properExtension }) => properExtension.some(isOther));
  const facts = concepts
    .slice(0, Math.max(most, GROUPS_COMPARED))
    .map(({ intension }) => toFacts(source, intension, target.length));
  const uses = groupBy(facts.flat(), ({ text }) => text);
  const groups = concepts.slice(0, most).map((concept, index) => ({
    concept,
    members: concept.properExtension.filter(isOther).map((candidate) => candidates.at(candidate)!),
    shares: facts[index]!.sort(
      (a, b) => a.weight - b.weight || uses.get(a.text)!.length - uses.get(b.text)!.length,
    ).map(({ text }) => text),
  }));
  return { groups, count: concepts.length };
}

/** What to tell the user of a result that is partial. */
export function partialNote({ stopped, depthDone }: Neighbors): string | undefined {
  if (!stopped) return undefined;
  const cause = stopped === 'timeout' ? 'time ran out' : 'some patterns grew too large';
  const sure = depthDone > 0 ? ` Every candidate was compared to depth ${depthDone}.` : '';
  return `The result is partial: ${cause}, so some groups may split further.${sure}`;
}
