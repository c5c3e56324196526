import { InputError } from '../support/input-error';
import { unmonitored } from '../support/monitor';
import { aocPoset } from './aoc/aoc-poset';
import { type Limits, withinBudget } from './budget';
import type { Context } from './context';
import { ConceptTree } from './mining/concept-tree';
import { lattice } from './mining/lattice';
import { type Concepts, Structure, type StructureKind } from './structure';

export const DEFAULT_BUDGETS: Record<StructureKind, number> = { tree: 10_000_000, lattice: 3_000_000, aoc: 3_000_000 };

/** A cut result needn't fill a large budget, and each iceberg that is tried in vain costs this many concepts. */
const MOST_IN_A_CUT = 200_000;
/** The search for an iceberg that fits ends at one that is this close to the most that it may hold. */
const FULL_ENOUGH = 0.5;

export function findConcepts(kind: StructureKind, context: Context, limits: Limits): Concepts {
  if (kind === 'tree') return new ConceptTree(context, limits);
  return kind === 'lattice' ? lattice(context, limits) : aocPoset(context, limits);
}

/** A structure that outgrows the budget is cut to an iceberg that fits, and is marked as not complete. */
export function buildStructure(context: Context, kind: StructureKind, given: Partial<Limits> = {}): Structure {
  const { minSupport = 0, budget = DEFAULT_BUDGETS[kind], monitor = unmonitored } = given;
  const attempt = (support: number, most: number): Structure | undefined =>
    withinBudget(() => {
      const concepts = findConcepts(kind, context, { minSupport: support, budget: most, monitor });
      return new Structure(kind, context, concepts, support, support === minSupport);
    });
  const structure =
    attempt(minSupport, budget) ??
    fittingIceberg(attempt, minSupport, context.objectCount, Math.min(budget, MOST_IN_A_CUT));
  if (!structure) throw new InputError(`The concepts of ${context.name} are too large to hold in memory.`);
  return structure;
}

function fittingIceberg(
  attempt: (minSupport: number, budget: number) => Structure | undefined,
  tooLow: number,
  highest: number,
  budget: number,
): Structure | undefined {
  let best: Structure | undefined;
  while (tooLow < highest && (best?.size ?? 0) < FULL_ENOUGH * budget) {
    // An attempt that fails costs a whole budget, so they lean to the high side.
    const minSupport = Math.ceil((tooLow + 3 * highest) / 4);
    const iceberg = attempt(minSupport, budget);
    if (iceberg) [best, highest] = [iceberg, minSupport - 1];
    else tooLow = minSupport;
  }
  return best;
}
