import { getOrCreate } from '../support/collections';
import type { Monitor } from '../support/monitor';
import type { Decision } from './link';
import type { Likeness } from './methods/method';
import { lengthOf, normalize, type Vector } from './vectors';

/** What the user has decided: by document, then by module. */
export type Decisions = ReadonlyMap<number, ReadonlyMap<number, Decision>>;

const PULL = { confirmed: 0.25, rejected: -0.05 };
const MOST_LIFT = 0.25;

/** Rocchio's method: moves a document toward the modules confirmed for it, and away from those rejected. */
export function withFeedback(
  document: Vector,
  modules: readonly Vector[],
  decided: ReadonlyMap<number, Decision>,
): Vector {
  const sums = new Map<number, number>();
  const add = ({ dimensions, weights }: Vector, scale: number): void =>
    dimensions.forEach((dimension, i) => sums.set(dimension, (sums.get(dimension) ?? 0) + scale * weights[i]!));
  const counts = { confirmed: 0, rejected: 0 };
  for (const decision of decided.values()) counts[decision]++;
  add(document, 1);
  for (const [module, decision] of decided) {
    add(modules[module]!, PULL[decision] / counts[decision] / (lengthOf(modules[module]!) || 1));
  }
  const kept = [...sums].filter(([, weight]) => weight > 0);
  return normalize({
    dimensions: Int32Array.from(kept, ([dimension]) => dimension),
    weights: Float32Array.from(kept, ([, weight]) => weight),
  });
}

/** A decision about a module is a vote on it for each other document, which counts as far as the two are alike. */
export function followPrecedents(
  rows: Float32Array[],
  decisions: Decisions,
  likenessTo: Likeness,
  monitor: Monitor,
): void {
  if (!decisions.size) return;
  rows.forEach((row, document) => {
    monitor.checkpoint();
    const likeness = likenessTo(document);
    const votes = new Map<number, Record<Decision, number>>();
    for (const [other, decided] of decisions) {
      if (!likeness[other]) continue;
      for (const [module, decision] of decided) {
        getOrCreate(votes, module, () => ({ confirmed: 0, rejected: 0 }))[decision] += likeness[other] ** 2;
      }
    }
    for (const [module, { confirmed, rejected }] of votes) {
      const score = row[module]!;
      row[module]! += (MOST_LIFT * (1 - score) * confirmed - score * rejected) / (1 + confirmed + rejected);
    }
  });
}
