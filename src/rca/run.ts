import { type Limits, withinBudget } from '../fca/budget';
import { buildStructure } from '../fca/build';
import type { StructureKind } from '../fca/structure';
import { unmonitored } from '../support/monitor';
import type { Family } from './family';
import { GrowingContext } from './growing-context';
import { type Outcome, RcaResult } from './result';
import { Scaler } from './scaler';

/** Lower than for a lone context, as every concept's extent is stored and becomes an attribute. */
const DEFAULT_BUDGETS: Record<StructureKind, number> = { tree: 200_000, lattice: 200_000, aoc: 1_000_000 };

export interface RcaOptions extends Partial<Limits> {
  structure: StructureKind;
  /** The most steps after step 0. Left out, they run to the fixpoint. */
  steps?: number;
}

/**
 * Relational Concept Analysis (Rouane-Hacene et al.). Each step scales every relation against the concepts that the
 * step before found. Attributes only accumulate, so the steps end. If one outgrows the budget, the one before stands.
 */
export function runRca(family: Family, options: RcaOptions): RcaResult {
  const { contexts, relations } = family;
  const { structure: kind, steps: maxSteps = Infinity, minSupport = 0, monitor = unmonitored } = options;
  const limits = { minSupport, monitor, budget: options.budget ?? DEFAULT_BUDGETS[kind] };
  const scalers = relations.map((relation) => new Scaler(relation, contexts[relation.target]!.objectCount));
  const growing = new Map<number, GrowingContext>();
  const outcome: Outcome = { steps: -1, fixpoint: relations.length === 0, complete: true };

  withinBudget(() => {
    for (const index of new Set(relations.flatMap(({ source, target }) => [source, target]))) {
      growing.set(index, new GrowingContext(contexts[index]!, kind, limits));
    }
    for (let step = 0; step <= maxSteps && !outcome.fixpoint; step++) {
      monitor.progress(`Step ${step}`, maxSteps < Infinity ? step / (maxSteps + 1) : undefined);
      for (const scaler of step > 0 ? scalers : []) {
        growing.get(scaler.relation.source)!.scale(scaler, growing.get(scaler.relation.target)!, step);
      }
      for (const part of growing.values()) part.finishStep();
      outcome.steps = step;
      outcome.fixpoint = step > 0 && [...growing.values()].every((part) => !part.hasNewConcepts(step));
    }
  });

  if (outcome.steps < 0) growing.clear();
  const parts = contexts.map((context, index) => growing.get(index) ?? buildStructure(context, kind, options));
  const isCut = parts.some((part) => !(part instanceof GrowingContext || part.complete));
  outcome.complete = !isCut && (outcome.fixpoint || outcome.steps === maxSteps);
  outcome.steps = Math.max(0, outcome.steps);
  return new RcaResult(family, kind, minSupport, parts, outcome);
}
