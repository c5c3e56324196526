import { includes } from '../fca/sets/sorted';

/** Sets of numbers, kept as ascending lists. */
export type Sorted = readonly number[];

export const ascending = (a: number, b: number): number => a - b;

export function common(a: Sorted, b: Sorted): Sorted {
  if (a.length > b.length) return common(b, a);
  const shared: number[] = [];
  for (const value of a) if (includes(b, value)) shared.push(value);
  return shared;
}

export const isWithin = (part: Sorted, whole: Sorted): boolean => part.every((value) => includes(whole, value));
