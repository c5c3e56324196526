import { lowestBit } from '../sets/bit-matrix';
import type { IndexLists } from '../sets/index-lists';
import { NONE } from '../sets/sorted';

// Thousands of rare attributes, such as the values of a numeric column, would make packed rows wide. Attributes that
// share no object can share one word instead: each is its 16-bit number beside that number's complement. The
// intersection of such words is a valid code only if they are all the same, which is what the canonicity test asks.

const MOST_WORDS = 16;
const LOW_HALF = 0xffff;

export const codeOf = (rank: number): number => rank | (~rank << 16);

export const rankInCode = (word: number): number =>
  ((word ^ (word >>> 16)) & LOW_HALF) === LOW_HALF ? word & LOW_HALF : NONE;

/** A word for each of the first `count` columns, by greedy colouring; nothing if that takes too many words. */
export function assignWords(columns: IndexLists, count: number, objectCount: number): Int32Array | undefined {
  if (count > LOW_HALF) return undefined;
  const { starts, items } = columns;
  const takenIn = new Int32Array(objectCount);
  const words = new Int32Array(count);
  for (let column = count - 1; column >= 0; column--) {
    let taken = 0;
    for (let at = starts[column]!; at < starts[column + 1]!; at++) taken |= takenIn[items[at]!]!;
    const word = (words[column] = lowestBit(~taken));
    if (word >= MOST_WORDS) return undefined;
    for (let at = starts[column]!; at < starts[column + 1]!; at++) takenIn[items[at]!]! |= 1 << word;
  }
  return words;
}
