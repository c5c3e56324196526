/** Sets of numbers, kept as ascending lists. */
export type Sorted = readonly number[];

export const ascending = (a: number, b: number): number => a - b;

export function has(set: ArrayLike<number>, value: number): boolean {
  let low = 0;
  let high = set.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (set[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low < set.length && set[low] === value;
}

export function common(a: Sorted, b: Sorted): Sorted {
  if (a.length > b.length) return common(b, a);
  const shared: number[] = [];
  for (const value of a) if (has(b, value)) shared.push(value);
  return shared;
}

export const isWithin = (part: Sorted, whole: Sorted): boolean => part.every((value) => has(whole, value));
