import { MAX_EXPANSION_LENGTH, MAX_EXPANSION_STEPS, MAX_NESTING } from '../limits';

/** Stops the preprocessor for the rest of the diagram. */
export class RunawayExpansion extends Error {}

/** Bounds the work of one file's macros, whatever they say. */
export class Budget {
  private steps = 0;
  private length = 0;
  private depth = 0;

  spend(length: number): void {
    if (++this.steps > MAX_EXPANSION_STEPS)
      throw new RunawayExpansion(`Macros take more than ${MAX_EXPANSION_STEPS.toLocaleString('en')} steps to expand.`);
    if ((this.length += length) > MAX_EXPANSION_LENGTH)
      throw new RunawayExpansion(`Macros expand to more than ${MAX_EXPANSION_LENGTH.toLocaleString('en')} characters.`);
  }

  nested<T>(work: () => T): T {
    if (this.depth >= MAX_NESTING) throw new RunawayExpansion(`Macros are nested more than ${MAX_NESTING} deep.`);
    this.depth++;
    try {
      return work();
    } finally {
      this.depth--;
    }
  }
}
