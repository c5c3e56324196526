/** Ascending indices without repeats. Often a view into shared storage: never write to one. */
export type Indices = Int32Array;

/** Stands where an index is expected and there is none. */
export const NONE = -1;

const SHORT = 24;
const WORTH_A_BLOCK_COPY = 64;
/** A stretch this many times as long as another is searched rather than walked. */
const MUCH_LONGER = 16;

export function indicesBelow(count: number): Indices {
  const indices = new Int32Array(count);
  for (let index = 0; index < count; index++) indices[index] = index;
  return indices;
}

/** Where `value` stands in the ascending stretch from `start` to `end`, or `NONE`. */
export function search(items: ArrayLike<number>, start: number, end: number, value: number): number {
  while (start < end) {
    const middle = (start + end) >>> 1;
    const item = items[middle]!;
    if (item === value) return middle;
    if (item < value) start = middle + 1;
    else end = middle;
  }
  return NONE;
}

export const includes = (set: ArrayLike<number>, value: number): boolean => search(set, 0, set.length, value) !== NONE;

/** Sorts a stretch in place. Most are so short that the call of the built-in sort would cost more than the work. */
export function sortStretch(items: Int32Array, start: number, end: number): void {
  if (end - start > SHORT) return void items.subarray(start, end).sort();
  for (let next = start + 1; next < end; next++) {
    const value = items[next]!;
    let at = next;
    for (; at > start && items[at - 1]! > value; at--) items[at] = items[at - 1]!;
    items[at] = value;
  }
}

export function copyStretch(items: Int32Array, start: number, end: number, target: Int32Array, to: number): void {
  if (end - start > WORTH_A_BLOCK_COPY) target.set(items.subarray(start, end), to);
  else while (start < end) target[to++] = items[start++]!;
}

/** Keeps, of the first `size` of `common`, those in the stretch of `items`. Returns how many are left. */
export function retain(common: Int32Array, size: number, items: Int32Array, start: number, end: number): number {
  const isMuchLonger = end - start > MUCH_LONGER * size;
  let kept = 0;
  for (let i = 0; i < size; i++) {
    const value = common[i]!;
    if (!isMuchLonger) while (start < end && items[start]! < value) start++;
    const isThere = isMuchLonger ? search(items, start, end, value) !== NONE : start < end && items[start] === value;
    if (isThere) common[kept++] = value;
  }
  return kept;
}

/** The first value of the stretch from `at` to `last` that the stretch from `start` to `end` lacks, or `NONE`. */
export function firstMissing(items: Int32Array, at: number, last: number, start: number, end: number): number {
  const isMuchLonger = end - start > MUCH_LONGER * (last - at);
  for (; at < last; at++, start++) {
    const value = items[at]!;
    if (isMuchLonger) start = search(items, start, end, value);
    else while (start < end && items[start]! < value) start++;
    if (start === NONE || start === end || items[start] !== value) return value;
  }
  return NONE;
}

export function intersect(a: Indices, b: Indices): Indices {
  if (b.length < a.length) return intersect(b, a);
  const common = a.slice();
  return common.subarray(0, retain(common, common.length, b, 0, b.length));
}

/** What is left of a set without the members of some of its subsets. */
export function without(set: Indices, subsets: Indices[]): Indices {
  const rest = set.slice();
  for (const subset of subsets) {
    for (let i = 0, at = 0; i < subset.length; i++) rest[(at = search(set, at, set.length, subset[i]!))] = NONE;
  }
  let size = 0;
  for (let at = 0; at < rest.length; at++) if (rest[at] !== NONE) rest[size++] = rest[at]!;
  return rest.subarray(0, size);
}
