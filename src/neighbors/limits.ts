/** A pattern with more variables, or with one further from the target, is not built. */
export const MAX_VARIABLES = 200_000;
export const MAX_PATTERN_DEPTH = 500;

export class PatternTooLarge extends Error {}

/** The most tuples that one search compares. */
export const MAX_CANDIDATES = 1_000_000;
