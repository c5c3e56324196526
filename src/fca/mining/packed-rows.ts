import { wordsFor } from '../sets/bit-matrix';
import type { IndexLists } from '../sets/index-lists';
import { indicesBelow } from '../sets/sorted';
import type { Context } from '../context';
import { codeOf } from './rare-codes';

/**
 * A context's distinct rows, each `words` words and then the number of objects that have it. They are sorted with the
 * last attribute as the first key, so rows that agree from any attribute on are neighbours, in every subset of them too.
 */
export interface PackedRows {
  words: number;
  /** The first words hold the codes of rare attributes, and the others a bit for each attribute, up to the last bit. */
  codeWords: number;
  /** An attribute's rank, less its bit. */
  rankOffset: number;
  data: Int32Array;
}

const DIGIT_VALUES = 256;

/**
 * `ranked` lists the attributes to keep. Its first are rare ones, as many as `rareWords` gives a word for.
 * Those before `firstRank` won't be tried, so they are not sorted by.
 */
export function packRows(
  { rows, attributeCount }: Pick<Context, 'rows' | 'attributeCount'>,
  ranked: Int32Array,
  firstRank: number,
  rareWords: Int32Array = new Int32Array(0),
): PackedRows {
  const codeWords = rareWords.reduce((count, word) => Math.max(count, word + 1), 0);
  const words = Math.max(1, codeWords + wordsFor(ranked.length - rareWords.length));
  const rankOffset = ranked.length - 32 * words;
  const wordOf = new Int32Array(attributeCount);
  const maskOf = new Int32Array(attributeCount);
  ranked.forEach((attribute, rank) => {
    wordOf[attribute] = rareWords[rank] ?? (rank - rankOffset) >>> 5;
    maskOf[attribute] = rank < rareWords.length ? codeOf(rank) : 1 << (rank - rankOffset);
  });
  const bits = setBits(rows, wordOf, maskOf, words);
  let order: Int32Array = indicesBelow(rows.count);
  let spare: Int32Array = new Int32Array(rows.count);
  const cursors = new Int32Array(DIGIT_VALUES + 1);
  for (let bit = (firstRank - rankOffset) & ~7; bit < 32 * words; bit += 8) {
    countDigits(bits, words, bit, cursors.fill(0));
    for (let digit = 1; digit < DIGIT_VALUES; digit++) cursors[digit]! += cursors[digit - 1]!;
    sortByDigit(bits, words, bit, order, spare, cursors);
    [order, spare] = [spare, order];
  }
  return { words, codeWords, rankOffset, data: countRepeats(bits, words, order) };
}

function setBits(
  { starts, items, count }: IndexLists,
  wordOf: Int32Array,
  maskOf: Int32Array,
  words: number,
): Int32Array {
  const bits = new Int32Array(count * words);
  for (let row = 0, at = 0; row < count; row++) {
    for (const end = starts[row + 1]!; at < end; at++) bits[row * words + wordOf[items[at]!]!]! |= maskOf[items[at]!]!;
  }
  return bits;
}

function countDigits(bits: Int32Array, words: number, bit: number, counts: Int32Array): void {
  for (let at = bit >>> 5; at < bits.length; at += words) counts[((bits[at]! >> bit) & 255) + 1]!++;
}

/** One pass of a radix sort. */
function sortByDigit(
  bits: Int32Array,
  words: number,
  bit: number,
  from: Int32Array,
  to: Int32Array,
  cursors: Int32Array,
): void {
  const word = bit >>> 5;
  for (let i = 0; i < from.length; i++) to[cursors[(bits[from[i]! * words + word]! >> bit) & 255]!++] = from[i]!;
}

function countRepeats(bits: Int32Array, words: number, order: Int32Array): Int32Array {
  const stride = words + 1;
  const data = new Int32Array(order.length * stride);
  let top = 0;
  for (let i = 0; i < order.length; i++) {
    const row = order[i]! * words;
    let word = 0;
    if (i > 0) while (word < words && data[top - stride + word] === bits[row + word]) word++;
    if (word < words) {
      for (word = 0; word < words; word++) data[top + word] = bits[row + word]!;
      top += stride;
    }
    data[top - 1]!++;
  }
  return data.subarray(0, top);
}
