import type { IndexLists } from '../sets/index-lists';
import { IntBuffer } from '../sets/int-buffer';
import { NONE, sortStretch } from '../sets/sorted';
import { type SearchTree, witnessCode } from './search-tree';

/** Close-by-One (Kuznetsov) with the occurrence delivery of LCM (Uno et al.), on rows that are lists of ranks. */
export class SparseMiner {
  /** A frame for each concept on the current path: its later attributes, where the objects of each end, the objects. */
  private readonly stack = new IntBuffer();
  private readonly counts: Int32Array;
  /** For each attribute of the current intent, the concept on the path that added it. */
  private readonly addedBy: Int32Array;
  private readonly minSupport: number;

  constructor(
    private readonly tree: SearchTree,
    private readonly rows: IndexLists,
    rankCount: number,
  ) {
    this.counts = new Int32Array(rankCount);
    this.addedBy = new Int32Array(rankCount).fill(NONE);
    this.minSupport = Math.max(1, tree.limits.minSupport);
  }

  /** Finds the top's branches that start before `endRank`. `mineTheRest` must find those that don't. */
  run(endRank: number, mineTheRest?: () => void): void {
    const { stack, rows } = this;
    for (let object = 0; object < rows.count; object++) stack.push(object);
    const rankCount = this.countLater(NONE, 0, rows.count, endRank);
    this.deliver(0, NONE, 0, rows.count, rankCount);
    mineTheRest?.();
    this.branch(0, rows.count, rankCount);
  }

  /** Finds the descendants of a concept whose objects lie on the stack from `start` to `end`. */
  private expand(concept: number, generator: number, start: number, end: number): void {
    this.tree.beforeScanning(end - start, this.stack.length);
    const frame = this.stack.length;
    const rankCount = this.countLater(generator, start, end, this.counts.length);
    this.deliver(concept, generator, start, end, rankCount);
    this.branch(concept, frame, rankCount);
  }

  private branch(concept: number, frame: number, rankCount: number): void {
    const { stack, tree, addedBy } = this;
    const firstLink = tree.keepsLinks ? tree.linkStarts.data[concept]! : 0;
    for (let i = rankCount - 1; i >= 0; i--) {
      const rank = stack.data[frame + i]!;
      const to = stack.data[frame + rankCount + i]!;
      const from = i > 0 ? stack.data[frame + rankCount + i - 1]! : frame + 2 * rankCount;
      if (to === from) continue;
      const witness = this.earlierShared(rank, from, to);
      const target = witness === NONE ? tree.add(concept, rank, to - from) : witnessCode(witness);
      if (tree.keepsLinks) tree.linkTargets.data[firstLink + i] = target;
      if (witness === NONE) {
        addedBy[rank] = target;
        this.expand(target, rank, from, to);
        addedBy[rank] = NONE;
      }
    }
    for (let at = frame; at < frame + rankCount; at++) {
      if (addedBy[stack.data[at]!] === concept) addedBy[stack.data[at]!] = NONE;
    }
    stack.length = frame;
  }

  /** Counts the objects of each attribute after the generator, pushes the frequent ones and returns their number. */
  private countLater(generator: number, start: number, end: number, endRank: number): number {
    const { stack, counts } = this;
    const { starts, items } = this.rows;
    const data = stack.reserve(2 * counts.length);
    const frame = stack.length;
    let top = frame;
    for (let i = start; i < end; i++) {
      const first = starts[data[i]!]!;
      for (let at = starts[data[i]! + 1]! - 1; at >= first && items[at]! > generator; at--) {
        if (counts[items[at]!]!++ === 0) data[top++] = items[at]!;
      }
    }
    for (let at = frame; at < top; at++) {
      if (counts[data[at]!]! >= this.minSupport && data[at]! < endRank) data[stack.length++] = data[at]!;
      else counts[data[at]!] = 0;
    }
    sortStretch(data, frame, stack.length);
    return stack.length - frame;
  }

  /** Completes the frame. An attribute that all objects have joins the intent and gets none of them. */
  private deliver(concept: number, generator: number, start: number, end: number, rankCount: number): void {
    const { stack, tree, addedBy, counts: cursors } = this;
    const { starts, items } = this.rows;
    const frame = stack.length - rankCount;
    let top = stack.length + rankCount;
    for (let at = frame; at < frame + rankCount; at++) {
      const rank = stack.data[at]!;
      const count = cursors[rank]!;
      const isShared = count === end - start;
      if (isShared && addedBy[rank] === NONE) addedBy[rank] = concept;
      if (tree.keepsLinks) tree.addLink(rank, isShared ? concept : NONE);
      cursors[rank] = isShared ? 0 : top;
      stack.data[at + rankCount] = isShared ? top : (top += count);
    }
    const data = stack.reserve(top - stack.length);
    stack.length = top;
    for (let i = start; i < end; i++) {
      const first = starts[data[i]!]!;
      for (let at = starts[data[i]! + 1]! - 1; at >= first && items[at]! > generator; at--) {
        if (cursors[items[at]!]! > 0) data[cursors[items[at]!]!++] = data[i]!;
      }
    }
    for (let at = frame; at < frame + rankCount; at++) cursors[data[at]!] = 0;
  }

  /** The canonicity test: an attribute before `rank`, outside the intent, that all of these objects have. */
  private earlierShared(rank: number, from: number, to: number): number {
    const { rows, addedBy } = this;
    const { data } = this.stack;
    let shortest = data[from]!;
    for (let i = from + 1; i < to; i++) if (rows.size(data[i]!) < rows.size(shortest)) shortest = data[i]!;
    for (let at = rows.starts[shortest]!; rows.items[at]! < rank; at++) {
      const earlier = rows.items[at]!;
      if (addedBy[earlier] !== NONE) continue;
      let i = from;
      while (i < to && (data[i] === shortest || rows.has(data[i]!, earlier))) i++;
      if (i === to) return earlier;
    }
    return NONE;
  }
}
