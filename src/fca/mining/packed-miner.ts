import { highestBit, lowestBit } from '../sets/bit-matrix';
import { IntBuffer } from '../sets/int-buffer';
import { NONE } from '../sets/sorted';
import { ColumnMiner } from './column-miner';
import { highHalvesIn, inAll, inAny, inEnough, sumOf } from './folds';
import type { PackedRows } from './packed-rows';
import { rankInCode } from './rare-codes';
import { type SearchTree, witnessCode } from './search-tree';

/** What trying an attribute gave, unless it is the rank of the earlier attribute that failed the canonicity test. */
const [CANONICAL, TOO_RARE] = [-1, -2];
/** With fewer rows, reading out the counts would cost more than they save. */
const ROWS_WORTH_COUNTING = 32;
/** Columns pay from this many rows on, and while at least one of their bits in `SPARSEST_COLUMN` has to be set. */
const [ROWS_WORTH_COLUMNS, SPARSEST_COLUMN] = [8, 64];
/** Rows hardly merge if on average at most this many objects share a row, or its ending: the last 16 attributes. */
const OBJECTS_PER = { row: 2, ending: 8, endingAtFirst: 16 };
/** The columns of a context with this many objects are too short to gain from a branch's having fewer. */
const FEW_OBJECTS = 128;
/** Rows this short are merged faster than their empty words are found. */
const FEW_WORDS = 4;

/**
 * Close-by-One on bit-packed rows. Below a concept only the attributes after its generator are tried, so rows that agree
 * on those are merged, as in LCM; of the earlier ones, the canonicity test needs just what the merged rows share.
 * An attribute that failed is not tried again below while the cause lasts, as in FCbO (Outrata and Vychodil).
 */
export class PackedMiner {
  /** A frame for each concept on the current path: the bits that all its rows have, then the rows. */
  private readonly stack = new IntBuffer();
  /** For each concept on the current path, the verdict on each bit. */
  private readonly verdicts = new IntBuffer();
  /** Left out where rows merge well from the start: a new process would lose more by compiling it than it gained. */
  private columnMiner?: ColumnMiner;
  /** Holds the latest `openBits`. */
  private readonly open: Int32Array;
  private readonly minSupport: number;
  private readonly words: number;
  private readonly codeWords: number;
  private readonly rankOffset: number;

  constructor(
    private readonly tree: SearchTree,
    private readonly rows: PackedRows,
  ) {
    const { words, codeWords, rankOffset, data } = rows;
    this.open = new Int32Array(words);
    this.minSupport = Math.max(1, tree.limits.minSupport);
    [this.words, this.codeWords, this.rankOffset] = [words, codeWords, rankOffset];
    this.stack.reserve(words + data.length).set(data, words);
    this.stack.length = words + data.length;
  }

  /** Finds the branches that start at `firstRank` or later, of the concept that has all the rows. */
  run(concept: number, firstRank: number): void {
    const { words, stack, tree } = this;
    const endings = highHalvesIn(stack.data, 2 * words - 1, stack.length, words + 1);
    if (!tree.keepsLinks && tree.supports.data[concept]! <= OBJECTS_PER.endingAtFirst * endings) {
      this.columnMiner = new ColumnMiner(tree, this.rows);
    }
    this.verdicts.reserve(32 * words).fill(CANONICAL);
    this.shareFrom(stack.data, 0, stack.length, 0);
    this.expand(concept, firstRank - this.rankOffset, 0, stack.length, 0);
  }

  /** Tries the last attribute first, so that each child inherits the verdicts on all of its own. */
  private expand(concept: number, firstBit: number, frame: number, end: number, inherited: number): void {
    const { words, tree, rankOffset } = this;
    const own = inherited + 32 * words;
    const rowCount = ((end - frame) / (words + 1)) | 0;
    tree.beforeScanning(rowCount, end);
    if (this.columnMiner && this.suitsColumns(concept, frame, end, rowCount)) {
      return this.columnMiner.run(concept, this.stack.data, frame, end, this.openBits(firstBit, frame, end, inherited));
    }
    this.stack.length = end;
    this.verdicts.length = own;
    let stack = this.stack.reserve(end - frame);
    let verdicts = this.verdicts.reserve(32 * words);
    if (tree.keepsLinks) this.addLinks(concept, firstBit, frame, end);
    let link = tree.linkRanks.length;
    const canShrink = tree.supports.data[concept]! > this.minSupport;
    for (let word = words - 1; word >= firstBit >>> 5; word--) {
      const shared = stack[frame + word]!;
      let left = inAny(stack, frame + words + word, end, words + 1) & (word > firstBit >>> 5 ? -1 : -1 << firstBit);
      if (!tree.keepsLinks) left &= ~shared;
      const frequent = left && this.mayBeFrequent(stack, frame, end, word);
      while (left !== 0) {
        const bit = 32 * word + highestBit(left);
        const mask = 1 << bit;
        left ^= mask;
        link--;
        if (shared & mask) continue;
        let verdict = canShrink && frequent & mask ? verdicts[inherited + bit]! : TOO_RARE;
        let childEnd = end;
        let support = 0;
        if (verdict === CANONICAL || this.isShared(stack, frame, verdict)) {
          childEnd = this.project(stack, frame, end, bit);
          support = sumOf(stack, end + 2 * words, childEnd, words + 1);
          verdict = support < this.minSupport ? TOO_RARE : this.earlierShared(stack, frame, end, childEnd, bit);
        }
        verdicts[own + bit] = verdict;
        if (verdict !== CANONICAL) {
          if (tree.keepsLinks && verdict !== TOO_RARE) tree.linkTargets.data[link] = witnessCode(verdict);
          continue;
        }
        const child = tree.add(concept, bit + rankOffset, support);
        if (tree.keepsLinks) tree.linkTargets.data[link] = child;
        else if (support === this.minSupport || childEnd === end + 2 * words + 1) continue;
        this.shareFrom(stack, end, childEnd, word + 1);
        this.expand(child, bit + 1, end, childEnd, own);
        stack = this.stack.data;
        verdicts = this.verdicts.data;
      }
    }
  }

  private suitsColumns(concept: number, frame: number, end: number, rowCount: number): boolean {
    const { words } = this;
    const support = this.tree.supports.data[concept]!;
    if (frame === 0) return support <= FEW_OBJECTS;
    return (
      rowCount >= ROWS_WORTH_COLUMNS &&
      support <= SPARSEST_COLUMN * this.minSupport &&
      support <= OBJECTS_PER.row * rowCount &&
      support <= OBJECTS_PER.ending * highHalvesIn(this.stack.data, frame + 2 * words - 1, end, words + 1)
    );
  }

  /** The later attributes that tell rows apart, but for the rare and those that failed on one before the generator. */
  private openBits(firstBit: number, frame: number, end: number, inherited: number): Int32Array {
    const { words, open } = this;
    const [stack, verdicts] = [this.stack.data, this.verdicts.data];
    open.fill(0);
    for (let word = firstBit >>> 5, later = -1 << firstBit; word < words; word++, later = -1) {
      const some = inAny(stack, frame + words + word, end, words + 1) & ~stack[frame + word]! & later;
      for (let left = some && some & this.mayBeFrequent(stack, frame, end, word); left !== 0; left &= left - 1) {
        const verdict = verdicts[inherited + 32 * word + lowestBit(left)]!;
        if (verdict === CANONICAL || verdict - this.rankOffset >= firstBit - 1) open[word]! |= left & -left;
      }
    }
    return open;
  }

  /** In an iceberg most attributes are too rare, and with many rows it pays to count them before copying any. */
  private mayBeFrequent(stack: Int32Array, frame: number, end: number, word: number): number {
    const { words, minSupport } = this;
    if (minSupport === 1 || end - frame < ROWS_WORTH_COUNTING * (words + 1)) return -1;
    return inEnough(stack, frame + words + word, end, words + 1, words - word, minSupport);
  }

  /** Whether a verdict names an attribute that has since joined the intent. A rare one never does. */
  private isShared(stack: Int32Array, frame: number, verdict: number): boolean {
    const bit = verdict - this.rankOffset;
    return verdict >= 0 && bit >= 32 * this.codeWords && (stack[frame + (bit >>> 5)]! & (1 << bit)) !== 0;
  }

  /** Writes the next frame's rows: those that have the attribute, merged. Returns their end. */
  private project(stack: Int32Array, frame: number, end: number, bit: number): number {
    const { words } = this;
    const stride = words + 1;
    const word = bit >>> 5;
    const mask = 1 << bit;
    const later = -1 << bit;
    let top = end + words;
    let lastBits = 0;
    // The last row's words before this one are empty, so merging cannot change them.
    let low = 0;
    for (let row = frame + words; row < end; row += stride) {
      const bits = stack[row + word]!;
      if ((bits & mask) === 0) continue;
      const last = top - stride;
      let at = 0;
      if ((bits & later) === lastBits) {
        // This may compare the weights too, so that V8 has seen it run before a row has a second word to compare.
        at = word;
        do at++;
        while (stack[row + at] === stack[last + at] && at < words);
      }
      if (at === words) {
        for (at = low; at <= word; at++) stack[last + at]! &= stack[row + at]!;
        if (words > FEW_WORDS && stack[last + low] === 0) low++;
        stack[last + words]! += stack[row + words]!;
      } else {
        for (at = 0; at <= words; at++) stack[top + at] = stack[row + at]!;
        top += stride;
        lastBits = bits & later;
        low = 0;
      }
    }
    return top;
  }

  /** Completes a frame's shared bits. */
  private shareFrom(stack: Int32Array, frame: number, end: number, firstWord: number): void {
    const { words } = this;
    for (let word = firstWord; word < words; word++)
      stack[frame + word] = inAll(stack, frame + words + word, end, words + 1);
  }

  /** The canonicity test: the last attribute before `bit` that the child's rows share and the parent's don't. */
  private earlierShared(stack: Int32Array, parent: number, child: number, end: number, bit: number): number {
    for (let word = bit >>> 5; word >= 0; word--) {
      const shared = (stack[child + word] = inAll(stack, child + this.words + word, end, this.words + 1));
      if (word < this.codeWords) {
        if (rankInCode(shared) !== NONE) return rankInCode(shared);
      } else {
        const gained = shared & ~stack[parent + word]! & (word < bit >>> 5 ? -1 : ~(-1 << bit));
        if (gained !== 0) return 32 * word + highestBit(gained) + this.rankOffset;
      }
    }
    return CANONICAL;
  }

  /** Adds a link for each later attribute that any row has. */
  private addLinks(concept: number, firstBit: number, frame: number, end: number): void {
    const { words, tree, rankOffset } = this;
    const stack = this.stack.data;
    for (let word = firstBit >>> 5, later = -1 << firstBit; word < words; word++, later = -1) {
      for (let left = inAny(stack, frame + words + word, end, words + 1) & later; left !== 0; left &= left - 1) {
        tree.addLink(32 * word + lowestBit(left) + rankOffset, stack[frame + word]! & left & -left ? concept : NONE);
      }
    }
  }
}
