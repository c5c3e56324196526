import { getOrCreate } from '../support/collections';
import type { Description } from './description';
import { reverseAll } from './graph';
import { type Condition, depthOf, type MatchTree } from './match-tree';
import { type Arc, type Network, NetworkMatcher } from './network';
import { productOf, type Variable } from './product';
import { reduce } from './reduce';

/** A part of a pattern that meets the other parts only at the projected variables, so that it is matched alone. */
export type Element =
  | { kind: 'condition'; place: number; condition: Condition }
  | { kind: 'same'; place: number; as: number }
  | { kind: 'network'; network: Network };

/** A projected graph pattern: the tuples that match it are those that match each of its elements. */
export type Pattern = readonly Element[];

/**
 * Whether the element is sure to be within the depth by itself. Another may be so only because a constant in it is
 * near by way of the rest of its pattern.
 */
export const standsAlone = (element: Element, depth: number): boolean =>
  depth === Infinity ||
  element.kind === 'same' ||
  (element.kind === 'condition' && depthOf(element.condition) <= depth);

type Roots = readonly (Variable | undefined)[];

/** The variables that `start` reaches without passing a root, with the arcs that join them to the roots. */
function networkAround(start: Variable, roots: Roots, seen: Set<Variable>): Network {
  const members = new Map([[start, roots.length]]);
  const network = roots.map(() => ({ conditions: [] as Condition[], arcs: [] as Arc[] }));
  for (const [variable, index] of members) {
    seen.add(variable);
    const arcs = [...variable.links].map(([far, steps]) => {
      if (far.distance > 0) return { to: getOrCreate(members, far, () => roots.length + members.size), steps };
      network[roots.indexOf(far)]!.arcs.push({ to: index, steps: reverseAll(steps) });
      return { to: roots.indexOf(far), steps };
    });
    network.push({ conditions: [...variable.conditions], arcs });
  }
  return network;
}

/** Makes the elements of one search. Equal ones are one object, so that a cluster knows which it has tried. */
export class Elements {
  private readonly known = new Map<number | string, Element>();

  constructor(private readonly tree: MatchTree) {}

  /** All that the candidate shares with the target, the quickest to match first. `isFinal` if no depth adds to it. */
  sharedWith(description: Description, candidate: readonly number[]): { pattern: Pattern; isFinal: boolean } {
    const product = productOf(description, candidate, this.tree);
    const isFinal = product.variables.every(({ distance }) => distance < description.depth);
    reduce(product, this.tree);
    const { roots } = product;
    const simple: Element[] = [];
    const networks = new Set<Element>();
    const seen = new Set<Variable>();
    roots.forEach((root, place) => {
      const as = roots.indexOf(root);
      if (root && as < place) {
        simple.push(getOrCreate(this.known, `${place}=${as}`, () => ({ kind: 'same', place, as })));
        return;
      }
      for (const condition of root?.conditions ?? [this.tree.atom('node', candidate[place]!)]) {
        const key = condition.id * roots.length + place;
        simple.push(getOrCreate(this.known, key, () => ({ kind: 'condition', place, condition })));
      }
      for (const [far, steps] of root?.links ?? []) {
        const to = roots.indexOf(far);
        if (to > place) {
          networks.add(
            this.network(roots.map((_, from) => ({ conditions: [], arcs: from === place ? [{ to, steps }] : [] }))),
          );
        } else if (to < 0 && !seen.has(far)) networks.add(this.network(networkAround(far, roots, seen)));
      }
    });
    return { pattern: [...simple, ...networks], isFinal };
  }

  private network(network: Network): Element {
    const parts = network.map(({ conditions, arcs }) => {
      this.tree.tick();
      return `${conditions.map(({ id }) => id).join()}|${arcs.map(({ to, steps }) => `${to}:${steps.join()}`).join(' ')}`;
    });
    return getOrCreate(this.known, parts.join(';'), () => ({ kind: 'network', network }));
  }

  testFor(element: Element): (tuple: readonly number[]) => boolean {
    if (element.kind === 'same') return (tuple) => tuple[element.place] === tuple[element.as];
    if (element.kind === 'condition') return (tuple) => this.tree.holds(element.condition, tuple[element.place]!);
    const matcher = new NetworkMatcher(element.network, this.tree);
    return (tuple) => matcher.matches(tuple);
  }
}
