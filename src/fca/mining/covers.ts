import { getOrCreate } from '../../support/collections';
import type { Monitor } from '../../support/monitor';
import { IndexLists } from '../sets/index-lists';
import { IntBuffer } from '../sets/int-buffer';
import { NONE, sortStretch } from '../sets/sorted';
import { type SearchTree, witnessCode } from './search-tree';

const REPORT_EVERY = 1024;
/** With more children than this, a concept hands each its meets, which spares each a walk through all of them. */
const MANY_CHILDREN = 48;
/** An entry is a meet, the number of attributes that lead to it, and the entry that it became in the next frame. */
const [COUNT, HEIR, ENTRY_LENGTH] = [1, 2, 3];

/**
 * Each concept's lower covers, from the links of the search tree and without a look at the context.
 *
 * Write C·m for the meet of C and attribute m. If C = P·g, then C·m = (P·m)·g, and for m before g that is a link of
 * P·m. So one walk down the tree, earliest attribute first, gives every meet. Among the meets of C, D is a cover when
 * all the attributes that D adds lead to D itself (Lindig, Fast Concept Analysis).
 */
export function lowerCovers(tree: SearchTree, bottom: number, monitor: Monitor): IndexLists {
  const walk = new CoverWalk(tree, bottom, monitor);
  if (tree.size > 0) walk.visit(0, 0, 0);
  if (bottom !== NONE) walk.finish(bottom, 0);
  return walk.result();
}

class CoverWalk {
  /** A frame of entries for each concept on the current path: its meets with the attributes so far that it lacks. */
  private readonly entries = new IntBuffer();
  /** For each attribute, the entry that its link last gave. */
  private readonly entryOfRank: Int32Array;
  /** For each concept, its latest entry as a meet. Many attributes lead to the same one, and then share the work. */
  private readonly entryOfMeet: Int32Array;
  /** What a parent with many children has handed a child, as the parent's entry and the child's meet in turn. */
  private readonly handed = new Map<number, number[]>();
  private readonly childCounts: Int32Array;
  private readonly intentSizes: Int32Array;
  private readonly arrivals: Int32Array;
  /** Covers in the order in which concepts finish, and each concept's turn in it. */
  private readonly covers = new IntBuffer();
  private readonly coverStarts = new IntBuffer();
  private readonly turns: Int32Array;

  constructor(
    private readonly tree: SearchTree,
    private readonly bottom: number,
    private readonly monitor: Monitor,
  ) {
    this.entryOfRank = new Int32Array(tree.rankCount);
    this.entryOfMeet = new Int32Array(tree.size);
    this.childCounts = new Int32Array(tree.size);
    for (let child = 1; child < tree.size; child++) this.childCounts[tree.parents.data[child]!]!++;
    this.intentSizes = new Int32Array(tree.size);
    this.arrivals = new Int32Array(tree.size);
    this.turns = new Int32Array(tree.size);
    this.coverStarts.push(0);
  }

  result(): IndexLists {
    return new IndexLists(this.coverStarts.view(), this.covers.view()).select(this.turns);
  }

  /** `intentSize` counts the attributes up to the generator. */
  visit(concept: number, parentFrame: number, intentSize: number): void {
    const { tree, entries } = this;
    const frame = entries.length;
    const handed = this.inheritMeets(concept, parentFrame);
    const handsOut = this.hasManyChildren(concept);
    const [ranks, targets] = [tree.linkRanks.data, tree.linkTargets.data];
    for (let link = tree.linkStarts.data[concept]!, end = tree.linksEnd(concept), done = frame; link < end; link++) {
      const rank = ranks[link]!;
      const target = targets[link]!;
      if (target < NONE) {
        const meet = this.meetWith(witnessCode(target), frame);
        targets[link] = meet === NONE ? NONE : tree.follow(meet, rank);
      } else if (target > concept && tree.isChildBy(concept, rank, target)) {
        for (; handsOut && done < entries.length; done += ENTRY_LENGTH) this.handOut(concept, rank, done);
        this.visit(target, frame, intentSize + 1);
      }
      if (target === concept) intentSize++;
      else this.entryOfRank[rank] = this.note(frame, targets[link]!, 1);
    }
    for (let at = 0; handed && at < handed.length; at += 2) entries.data[handed[at]! + HEIR] = NONE;
    this.intentSizes[concept] = intentSize;
    this.finish(concept, frame);
  }

  finish(concept: number, frame: number): void {
    const { covers, coverStarts, arrivals, intentSizes, bottom } = this;
    const { data, length } = this.entries;
    const start = covers.length;
    for (let at = frame; at < length; at += ENTRY_LENGTH) {
      const meet = data[at]!;
      if ((arrivals[meet]! += data[at + COUNT]!) === intentSizes[meet]! - intentSizes[concept]!) covers.push(meet);
    }
    for (let at = frame; at < length; at += ENTRY_LENGTH) arrivals[data[at]!] = 0;
    if (length === frame && bottom !== NONE && concept !== bottom) covers.push(bottom);
    sortStretch(covers.data, start, covers.length);
    this.turns[concept] = coverStarts.length - 1;
    coverStarts.push(covers.length);
    this.entries.length = frame;
    if (coverStarts.length % REPORT_EVERY === 0) {
      this.monitor.checkpoint();
      this.monitor.progress('Linking concepts', coverStarts.length / this.tree.size);
    }
  }

  /** Starts a concept's frame from its parent's. Returns what it was handed, if anything. */
  private inheritMeets(concept: number, parentFrame: number): number[] | undefined {
    const { tree, entries } = this;
    const frame = entries.length;
    const data = entries.reserve(
      frame - parentFrame + ENTRY_LENGTH * (tree.linksEnd(concept) - tree.linkStarts.data[concept]!),
    );
    if (concept > 0 && this.hasManyChildren(tree.parents.data[concept]!)) {
      const pairs = this.handed.get(concept) ?? [];
      for (let at = 0; at < pairs.length; at += 2) {
        data[pairs[at]! + HEIR] = this.note(frame, pairs[at + 1]!, data[pairs[at]! + COUNT]!);
      }
      this.handed.delete(concept);
      return pairs;
    }
    const generator = tree.generators.data[concept]!;
    for (let at = parentFrame; at < frame; at += ENTRY_LENGTH) {
      data[at + HEIR] = this.note(frame, tree.follow(data[at]!, generator), data[at + COUNT]!);
    }
    return undefined;
  }

  /** The meet of the latest frame's concept with an attribute that has had its turn. */
  private meetWith(rank: number, frame: number): number {
    const { data } = this.entries;
    let entry = this.entryOfRank[rank]!;
    while (entry !== NONE && entry < frame) entry = data[entry + HEIR]!;
    return entry === NONE ? NONE : data[entry]!;
  }

  /** Gives the children from `firstRank` on their meet with one of the parent's, from the links of that one. */
  private handOut(parent: number, firstRank: number, entry: number): void {
    const { tree } = this;
    const meet = this.entries.data[entry]!;
    for (let link = tree.linksEnd(meet) - 1; link >= tree.linkStarts.data[meet]!; link--) {
      const generator = tree.linkRanks.data[link]!;
      if (generator < firstRank) break;
      const child = tree.follow(parent, generator);
      if (child <= parent || !tree.isChildBy(parent, generator, child)) continue;
      getOrCreate(this.handed, child, () => []).push(entry, tree.linkTargets.data[link]!);
    }
  }

  private hasManyChildren(concept: number): boolean {
    return this.childCounts[concept]! > MANY_CHILDREN;
  }

  /** Counts attributes that lead to a meet, in a frame that has the room. Returns the meet's entry. */
  private note(frame: number, meet: number, count: number): number {
    if (meet === NONE) return NONE;
    const { entries, entryOfMeet } = this;
    const { data, length } = entries;
    const known = entryOfMeet[meet]!;
    if (known >= frame && known < length && data[known] === meet) {
      data[known + COUNT]! += count;
      return known;
    }
    data[length] = meet;
    data[length + COUNT] = count;
    data[length + HEIR] = NONE;
    entries.length += ENTRY_LENGTH;
    return (entryOfMeet[meet] = length);
  }
}
