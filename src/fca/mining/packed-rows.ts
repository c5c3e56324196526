import { wordsFor } from '../sets/bit-matrix';
import type { IndexLists } from '../sets/index-lists';
import { indicesBelow, NONE } from '../sets/sorted';

/**
 * Distinct rows, each `words` words of bits and then the number of objects that have it. They are sorted with the last
 * attribute as the first key, so rows that agree from any attribute on are neighbours, in every subset of them too.
 */
export interface PackedRows {
  words: number;
  data: Int32Array;
}

const DIGIT_VALUES = 256;

/** `bitOf` gives each attribute's bit, or `NONE` to leave it out. */
export function packRows(rows: IndexLists, objects: Int32Array, bitOf: Int32Array, bitCount: number): PackedRows {
  const words = Math.max(1, wordsFor(bitCount));
  const bits = setBits(rows, objects, bitOf, words);
  let order: Int32Array = indicesBelow(objects.length);
  let spare: Int32Array = new Int32Array(objects.length);
  const cursors = new Int32Array(DIGIT_VALUES + 1);
  for (let bit = 0; bit < bitCount; bit += 8) {
    sortByDigit(bits, words, bit, order, spare, cursors.fill(0));
    [order, spare] = [spare, order];
  }
  return { words, data: countRepeats(bits, words, order) };
}

function setBits({ starts, items }: IndexLists, objects: Int32Array, bitOf: Int32Array, words: number): Int32Array {
  const bits = new Int32Array(objects.length * words);
  for (let row = 0; row < objects.length; row++) {
    for (let at = starts[objects[row]!]!, end = starts[objects[row]! + 1]!; at < end; at++) {
      const bit = bitOf[items[at]!]!;
      if (bit !== NONE) bits[row * words + (bit >>> 5)]! |= 1 << bit;
    }
  }
  return bits;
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
  for (let at = word; at < bits.length; at += words) cursors[((bits[at]! >> bit) & 255) + 1]!++;
  for (let digit = 1; digit < DIGIT_VALUES; digit++) cursors[digit]! += cursors[digit - 1]!;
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

/** Bits beat lists where a word holds more than one cross on average. */
export function suitsPacking(rowCount: number, attributeCount: number, crosses: number): boolean {
  return rowCount > 0 && (attributeCount <= 128 || rowCount * attributeCount <= 24 * crosses);
}
