import { lowestBit } from '../sets/bit-matrix';
import { IntBuffer } from '../sets/int-buffer';
import { NONE } from '../sets/sorted';
import type { PackedRows } from './packed-rows';
import { type SearchTree, witnessCode } from './search-tree';

/**
 * Close-by-One on bit-packed rows. Below a concept only the attributes after its generator are tried, so rows that agree
 * on those are merged, as in LCM; of the earlier ones, the canonicity test needs just what the merged rows share.
 */
export class PackedMiner {
  /** A frame for each concept on the current path: the bits that all its rows have, those that any has, the rows. */
  private readonly stack = new IntBuffer();
  private readonly minSupport: number;
  private words = 0;
  /** The attribute of each bit. */
  private ranks: Int32Array = new Int32Array(0);

  constructor(private readonly tree: SearchTree) {
    this.minSupport = Math.max(1, tree.limits.minSupport);
  }

  /** Finds the descendants of the tree's latest concept, whose later attributes start at `firstBit`. */
  run({ words, data }: PackedRows, ranks: Int32Array, firstBit: number): void {
    this.words = words;
    this.ranks = ranks;
    this.stack.length = 0;
    const end = 2 * words + data.length;
    const stack = this.stack.reserve(end);
    stack.set(data, 2 * words);
    for (let word = 0; word < words; word++) summarize(stack, 0, end, words, word);
    this.expand(this.tree.size - 1, firstBit, 0, end);
  }

  private expand(concept: number, firstBit: number, frame: number, end: number): void {
    const { words, tree, ranks } = this;
    this.stack.length = end;
    let stack = this.stack.reserve(end - frame);
    let link = tree.keepsLinks ? this.addLinks(concept, firstBit, frame) : 0;
    for (let word = firstBit >>> 5, later = -1 << firstBit; word < words; word++, later = -1) {
      const shared = stack[frame + word]!;
      const present = stack[frame + words + word]! & later;
      for (let left = tree.keepsLinks ? present : present & ~shared; left !== 0; left &= left - 1, link++) {
        const mask = left & -left;
        if (shared & mask) continue;
        const childEnd = this.project(stack, frame, end, word, mask);
        const support = stack[end]!;
        if (support < this.minSupport) continue;
        const witness = this.earlierShared(stack, frame, end, childEnd, word, mask);
        const bit = 32 * word + lowestBit(mask);
        const target = witness === NONE ? tree.add(concept, ranks[bit]!, support) : witnessCode(ranks[witness]!);
        if (tree.keepsLinks) tree.linkTargets.data[link] = target;
        if (witness !== NONE || (childEnd === end + 3 * words + 1 && !tree.keepsLinks)) continue;
        for (let rest = word + 1; rest < words; rest++) summarize(stack, end, childEnd, words, rest);
        this.expand(target, bit + 1, end, childEnd);
        stack = this.stack.data;
      }
    }
  }

  /** Writes the next frame's rows: those that have the attribute, merged. Returns their end; their support goes first. */
  private project(stack: Int32Array, frame: number, end: number, word: number, mask: number): number {
    const { words } = this;
    const stride = words + 1;
    const first = end + 2 * words;
    const later = ~(mask - 1) | 0;
    let last = first - stride;
    let support = 0;
    for (let row = frame + 2 * words; row < end; row += stride) {
      const bits = stack[row + word]!;
      if ((bits & mask) === 0) continue;
      const weight = stack[row + words]!;
      let at = words + 1;
      if (support > 0 && ((bits ^ stack[last + word]!) & later) === 0) {
        for (at = word + 1; at < words && stack[row + at] === stack[last + at];) at++;
      }
      support += weight;
      if (at === words) {
        for (at = 0; at <= word; at++) stack[last + at]! &= stack[row + at]!;
        stack[last + words]! += weight;
      } else {
        last += stride;
        for (at = 0; at <= words; at++) stack[last + at] = stack[row + at]!;
      }
    }
    stack[end] = support;
    return last + stride;
  }

  /** The canonicity test: an earlier bit that the child's rows share and the parent's don't. */
  private earlierShared(
    stack: Int32Array,
    parent: number,
    child: number,
    end: number,
    word: number,
    mask: number,
  ): number {
    for (let at = word; at >= 0; at--) {
      summarize(stack, child, end, this.words, at);
      const gained = stack[child + at]! & ~stack[parent + at]! & (at < word ? -1 : mask - 1);
      if (gained !== 0) return 32 * at + lowestBit(gained);
    }
    return NONE;
  }

  /** Adds a link for each later attribute that any row has, and returns the first. */
  private addLinks(concept: number, firstBit: number, frame: number): number {
    const { words, tree, ranks } = this;
    const stack = this.stack.data;
    const first = tree.linkRanks.length;
    for (let word = firstBit >>> 5, later = -1 << firstBit; word < words; word++, later = -1) {
      for (let left = stack[frame + words + word]! & later; left !== 0; left &= left - 1) {
        tree.addLink(ranks[32 * word + lowestBit(left)]!, stack[frame + word]! & left & -left ? concept : NONE);
      }
    }
    return first;
  }
}

/** Sets one word of what all of a frame's rows have, and of what any has. */
function summarize(stack: Int32Array, frame: number, end: number, words: number, word: number): void {
  let all = -1;
  let any = 0;
  for (let at = frame + 2 * words + word; at < end; at += words + 1) {
    all &= stack[at]!;
    any |= stack[at]!;
  }
  stack[frame + word] = all;
  stack[frame + words + word] = any;
}
