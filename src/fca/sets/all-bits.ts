import { wordsFor } from './bit-matrix';

/** The set of every index below `count`, as bits. */
export function allBits(count: number): Int32Array {
  const bits = new Int32Array(wordsFor(count)).fill(-1);
  if (count & 31) bits[bits.length - 1] = ~(-1 << count);
  return bits;
}
