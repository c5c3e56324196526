import { InputError } from '../support/input-error';
import { unmonitored } from '../support/monitor';
import { aocPoset } from './aoc/aoc-poset';
import { type Limits, withinBudget } from './budget';
import type { Context } from './context';
import { conceptTree } from './mining/concept-tree';
import { lattice } from './mining/lattice';
import { type Concepts, Structure, type StructureKind } from './structure';

const DEFAULT_BUDGETS: Record<StructureKind, number> = { tree: 10_000_000, lattice: 3_000_000, aoc: 3_000_000 };

/**
 * A cut result needn't fill a large budget, as each iceberg that is tried in vain costs this many concepts. They cost far
 * more with the commonest attribute first, and where rows are long: `crosses` is for concepts times a row's crosses.
 */
const MOST_IN_A_CUT = { concepts: 200_000, reordered: 50_000, crosses: 10_000_000 };
/** The search for an iceberg that fits ends at one that is this close to the most that it may hold. */
const FULL_ENOUGH = 0.5;

interface Iceberg {
  minSupport: number;
  concepts: Concepts;
}

const FINDERS = { tree: conceptTree, lattice, aoc: aocPoset };

export const findConcepts = (kind: StructureKind, context: Context, limits: Limits): Concepts =>
  FINDERS[kind](context, limits);

/** A structure that outgrows the budget is cut to an iceberg that fits, and is marked as not complete. */
export function buildStructure(context: Context, kind: StructureKind, given: Partial<Limits> = {}): Structure {
  const { minSupport = 0, budget = DEFAULT_BUDGETS[kind], monitor = unmonitored, commonestFirst } = given;
  const limits = { minSupport, budget, monitor, commonestFirst };
  const whole = withinBudget(() => findConcepts(kind, context, limits));
  if (whole) return new Structure(kind, context, whole, minSupport);
  const cut = fittingIceberg(kind, context, limits);
  const concepts = isReordered(kind, limits)
    ? conceptTree(context, { ...limits, minSupport: cut.minSupport })
    : cut.concepts;
  return new Structure(kind, context, concepts, cut.minSupport, false);
}

const isReordered = (kind: StructureKind, { commonestFirst }: Limits): boolean => kind === 'tree' && !!commonestFirst;

/** A tree is tried in the quick order. */
function fittingIceberg(kind: StructureKind, context: Context, limits: Limits): Iceberg {
  const { monitor } = limits;
  const meanRow = context.rows.total / context.objectCount || 1;
  const most = isReordered(kind, limits) ? MOST_IN_A_CUT.reordered : MOST_IN_A_CUT.concepts;
  const budget = Math.min(limits.budget, most, MOST_IN_A_CUT.crosses / meanRow);
  let best: Iceberg | undefined;
  let [tooLow, highest] = [limits.minSupport, context.objectCount];
  while (tooLow < highest && (best?.concepts.size ?? 0) < FULL_ENOUGH * budget) {
    // An attempt that fails costs a whole budget, so they lean to the high side.
    const minSupport = Math.ceil((tooLow + 3 * highest) / 4);
    const concepts = withinBudget(() => findConcepts(kind, context, { minSupport, budget, monitor }));
    if (concepts) [best, highest] = [{ minSupport, concepts }, minSupport - 1];
    else tooLow = minSupport;
  }
  if (!best) throw new InputError(`The concepts of ${context.name} are too large to hold in memory.`);
  return best;
}
