import type { Monitor } from '../support/monitor';

export interface Limits {
  /** Concepts with fewer objects are left out. */
  minSupport: number;
  /** The most concepts in one structure. */
  budget: number;
  monitor: Monitor;
  /** A tree tries the commonest attributes first. That is slower, but it then reads from general to particular. */
  commonestFirst?: boolean;
}

/** Unwinds an enumeration that has outgrown its budget. It never leaves `fca` and `rca`. */
export class OverBudget extends Error {}

/** The result of the work, or nothing if it outgrew its budget. */
export function withinBudget<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}
