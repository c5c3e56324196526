import type { IndexLists } from './index-lists';

/** Set `i` is the `words` words of `bits` from `i * words`; index `j` is bit `j & 31` of its word `j >>> 5`. */
export interface BitMatrix {
  words: number;
  bits: Int32Array;
}

export const wordsFor = (bitCount: number): number => (bitCount + 31) >>> 5;

export const highestBit = (word: number): number => 31 - Math.clz32(word);
export const lowestBit = (word: number): number => 31 - Math.clz32(word & Math.imul(word, -1));

/** Items past `itemCount` wrap around. */
export function pack({ starts, items, count }: IndexLists, itemCount: number): BitMatrix {
  const words = wordsFor(itemCount);
  const bits = new Int32Array(count * words);
  for (let list = 0, at = 0; list < count; list++) {
    for (; at < starts[list + 1]!; at++) bits[list * words + ((items[at]! >>> 5) % words)]! |= 1 << items[at]!;
  }
  return { words, bits };
}
