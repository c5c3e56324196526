/** How far `part` is from being just one of `whole`, or all of it: from 0 to 1. */
export const coverage = (part: number, whole: number): number => (part - 1) / (whole - 1);
