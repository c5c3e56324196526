import { countBits, lowestBit, wordsFor } from '../sets/bit-matrix';
import { IntBuffer } from '../sets/int-buffer';
import { NONE } from '../sets/sorted';
import type { PackedRows } from './packed-rows';
import { rankInCode } from './rare-codes';
import type { SearchTree } from './search-tree';

/** A candidate is an attribute's bit, its support, the earlier bit that failed its canonicity test, and its column. */
const [SUPPORT, WITNESS, COLUMN] = [1, 2, 3];
/** Later than any bit. */
const NO_WITNESS = 2 ** 30;

/**
 * Finishes a branch of `PackedMiner` whose rows hardly merge. Each attribute that is left becomes a column of bits, as in
 * Eclat (Zaki), so 32 objects are counted at once and no row is copied. Rows are read only for the canonicity test.
 */
export class ColumnMiner {
  /** A frame for each concept on the current path: its intent, and then its candidates. */
  private readonly stack = new IntBuffer();
  /** Where the row of each of the branch's objects starts. */
  private readonly rowStarts = new IntBuffer();
  private readonly columnStarts: Int32Array;
  private readonly minSupport: number;
  private rows: Int32Array;
  /** The length of a candidate. */
  private stride = 0;

  constructor(
    private readonly tree: SearchTree,
    private readonly layout: PackedRows,
  ) {
    this.minSupport = Math.max(1, tree.limits.minSupport);
    this.columnStarts = new Int32Array(32 * layout.words);
    this.rows = layout.data;
  }

  /** Finds the descendants of a concept whose frame of rows ends at `end`. `open` has the bits that are worth a try. */
  run(concept: number, rows: Int32Array, frame: number, end: number, open: Int32Array): void {
    const { words } = this.layout;
    const support = this.tree.supports.data[concept]!;
    this.rows = rows;
    this.stride = COLUMN + wordsFor(support);
    this.listObjects(frame + words, end);
    const top = this.listCandidates(open);
    const stack = this.stack.data;
    for (let word = 0; word < words; word++) {
      stack[word] = rows[frame + word]!;
      if (open[word] !== 0) this.fillColumns(word, open[word]!);
    }
    this.expand(concept, 0, words, top);
  }

  private listObjects(start: number, end: number): void {
    const { rows, rowStarts } = this;
    const { words } = this.layout;
    rowStarts.length = 0;
    for (let row = start; row < end; row += words + 1) {
      for (let weight = rows[row + words]!; weight > 0; weight--) rowStarts.push(row);
    }
  }

  /** Writes the first frame, whose first candidate has all objects and stands for the concept itself. Returns its end. */
  private listCandidates(open: Int32Array): number {
    const { stride, columnStarts } = this;
    const { words } = this.layout;
    let top = words + stride;
    this.stack.length = 0;
    const size = open.reduce((sum, bits) => sum + stride * countBits(bits), top);
    const stack = this.stack.reserve(size).fill(NONE, words, top).fill(0, top, size);
    stack[words + SUPPORT] = this.rowStarts.length;
    for (let word = 0; word < words; word++) {
      for (let bits = open[word]!; bits !== 0; bits &= bits - 1, top += stride) {
        columnStarts[(stack[top] = 32 * word + lowestBit(bits))] = top + COLUMN;
        stack[top + WITNESS] = NO_WITNESS;
      }
    }
    return top;
  }

  private fillColumns(word: number, open: number): void {
    const { rows, columnStarts } = this;
    const { data: rowStarts, length } = this.rowStarts;
    const stack = this.stack.data;
    for (let object = 0; object < length; object++) {
      for (let bits = rows[rowStarts[object]! + word]! & open; bits !== 0; bits &= bits - 1) {
        stack[columnStarts[32 * word + lowestBit(bits)]! + (object >>> 5)]! |= 1 << object;
      }
    }
  }

  /** Finds the descendants of the concept that a candidate of the frame `parent` gave. Its own frame starts at `frame`. */
  private expand(concept: number, parent: number, generator: number, frame: number): void {
    const { tree, stride, minSupport } = this;
    const { words, rankOffset } = this.layout;
    tree.beforeScanning((frame - generator) >>> 5, frame);
    const end = this.pushFrame(parent, generator, frame);
    for (let candidate = end - stride; candidate >= frame + words; candidate -= stride) {
      const stack = this.stack.data;
      const witness = stack[candidate + WITNESS]!;
      if (witness !== NO_WITNESS && (stack[frame + (witness >>> 5)]! & (1 << witness)) === 0) continue;
      if ((stack[candidate + WITNESS] = this.earlierShared(stack, frame, candidate)) !== NO_WITNESS) continue;
      const support = stack[candidate + SUPPORT]!;
      const child = tree.add(concept, stack[candidate]! + rankOffset, support);
      if (support > minSupport && candidate + stride < end) this.expand(child, frame, candidate, end);
    }
  }

  /** Narrows the candidates after the generator to its objects. Returns the frame's end. */
  private pushFrame(parent: number, generator: number, frame: number): number {
    const { stride, minSupport } = this;
    const { words } = this.layout;
    this.stack.length = frame;
    const stack = this.stack.reserve(words + frame - generator);
    const first = stack[generator]!;
    for (let word = 0; word < words; word++) stack[frame + word] = stack[parent + word]!;
    if (first !== NONE) stack[frame + (first >>> 5)]! |= 1 << first;
    let top = frame + words;
    for (let candidate = generator + stride; candidate < frame; candidate += stride) {
      // What comes before the generator can no longer join the intent, so this one would fail everywhere below.
      if (stack[candidate + WITNESS]! < first) continue;
      const support = intersectColumns(stack, generator, candidate, top, stride);
      if (support < minSupport) continue;
      const bit = stack[candidate]!;
      if (support === stack[generator + SUPPORT]) stack[frame + (bit >>> 5)]! |= 1 << bit;
      else {
        stack[top] = bit;
        stack[top + SUPPORT] = support;
        stack[top + WITNESS] = stack[candidate + WITNESS]!;
        top += stride;
      }
    }
    return top;
  }

  /** The canonicity test: the first bit before the candidate's, outside the intent, that all its objects have. */
  private earlierShared(stack: Int32Array, frame: number, candidate: number): number {
    const bit = stack[candidate]!;
    const { codeWords } = this.layout;
    for (let word = 0; word <= bit >>> 5; word++) {
      const lacking = word < codeWords ? -1 : ~stack[frame + word]! & (word < bit >>> 5 ? -1 : ~(-1 << bit));
      const shared = this.sharedOf(lacking, word, stack, candidate + COLUMN, candidate + this.stride);
      if (word < codeWords ? rankInCode(shared) !== NONE : shared !== 0) return 32 * word + lowestBit(shared);
    }
    return NO_WITNESS;
  }

  /** Those of some bits of a word that all objects of a column have. Mostly the first few objects leave none. */
  private sharedOf(bits: number, word: number, stack: Int32Array, start: number, end: number): number {
    const { rows } = this;
    const rowStarts = this.rowStarts.data;
    for (let at = start; at < end && bits !== 0; at++) {
      for (let objects = stack[at]!; objects !== 0 && bits !== 0; objects &= objects - 1) {
        bits &= rows[rowStarts[32 * (at - start) + lowestBit(objects)]! + word]!;
      }
    }
    return bits;
  }
}

/** Gives the candidate at `to` the objects that two others share, and counts them. */
function intersectColumns(stack: Int32Array, a: number, b: number, to: number, stride: number): number {
  let count = 0;
  for (let at = COLUMN; at < stride; at++) count += countBits((stack[to + at] = stack[a + at]! & stack[b + at]!));
  return count;
}
