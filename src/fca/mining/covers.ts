import { getOrCreate } from '../../support/collections';
import type { Monitor } from '../../support/monitor';
import { IndexLists } from '../sets/index-lists';
import { IntBuffer } from '../sets/int-buffer';
import { NONE, search, sortStretch } from '../sets/sorted';
import { type SearchTree, witnessCode } from './search-tree';

const REPORT_EVERY = 1024;
/** With more links than this, a concept hands each child its meets, which spares each a walk through all of them. */
const MANY_LINKS = 512;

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
  /** A frame for each concept on the current path: every attribute so far that it lacks, and their meet. */
  private readonly ranks = new IntBuffer();
  private readonly meets = new IntBuffer();
  /** What a parent with many links has handed a child, as attribute and meet in turn. */
  private readonly handed = new Map<number, number[]>();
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
    const { tree, ranks, meets } = this;
    const frame = ranks.length;
    this.inheritMeets(concept, parentFrame);
    const handsOut = this.hasManyLinks(concept);
    const targets = tree.linkTargets.data;
    for (let link = tree.linkStarts.data[concept]!, end = tree.linksEnd(concept), done = frame; link < end; link++) {
      const rank = tree.linkRanks.data[link]!;
      const target = targets[link]!;
      if (target < NONE) {
        const witness = search(ranks.data, frame, ranks.length, witnessCode(target));
        targets[link] = witness === NONE ? NONE : tree.follow(meets.data[witness]!, rank);
      } else if (target > concept && tree.isChildBy(concept, rank, target)) {
        for (; handsOut && done < ranks.length; done++) this.handOut(concept, ranks.data[done]!, meets.data[done]!);
        this.visit(target, frame, intentSize + 1);
      }
      if (target === concept) intentSize++;
      else this.note(rank, targets[link]!);
    }
    this.intentSizes[concept] = intentSize;
    this.finish(concept, frame);
  }

  finish(concept: number, frame: number): void {
    const { covers, coverStarts, arrivals, intentSizes, bottom } = this;
    const { data, length } = this.meets;
    const start = covers.length;
    for (let at = frame; at < length; at++) {
      const meet = data[at]!;
      if (++arrivals[meet]! === intentSizes[meet]! - intentSizes[concept]!) covers.push(meet);
    }
    for (let at = frame; at < length; at++) arrivals[data[at]!] = 0;
    if (length === frame && bottom !== NONE && concept !== bottom) covers.push(bottom);
    sortStretch(covers.data, start, covers.length);
    this.turns[concept] = coverStarts.length - 1;
    coverStarts.push(covers.length);
    this.ranks.length = this.meets.length = frame;
    if (coverStarts.length % REPORT_EVERY === 0) {
      this.monitor.checkpoint();
      this.monitor.progress('Linking concepts', coverStarts.length / this.tree.size);
    }
  }

  private inheritMeets(concept: number, parentFrame: number): void {
    const { tree, ranks, meets } = this;
    if (concept > 0 && this.hasManyLinks(tree.parents.data[concept]!)) {
      const pairs = this.handed.get(concept) ?? [];
      for (let at = 0; at < pairs.length; at += 2) this.note(pairs[at]!, pairs[at + 1]!);
      this.handed.delete(concept);
      return;
    }
    const generator = tree.generators.data[concept]!;
    for (let at = parentFrame, end = ranks.length; at < end; at++) {
      this.note(ranks.data[at]!, tree.follow(meets.data[at]!, generator));
    }
  }

  /** Gives the children that come after an attribute their meet with it, from the links of the parent's own. */
  private handOut(parent: number, rank: number, meet: number): void {
    const { tree } = this;
    const first = Math.max(rank, tree.generators.data[parent]!);
    for (let link = tree.linksEnd(meet) - 1; link >= tree.linkStarts.data[meet]!; link--) {
      const generator = tree.linkRanks.data[link]!;
      if (generator <= first) break;
      const child = tree.follow(parent, generator);
      if (child <= parent || !tree.isChildBy(parent, generator, child)) continue;
      getOrCreate(this.handed, child, () => []).push(rank, tree.linkTargets.data[link]!);
    }
  }

  private hasManyLinks(concept: number): boolean {
    return this.tree.linksEnd(concept) - this.tree.linkStarts.data[concept]! > MANY_LINKS;
  }

  private note(rank: number, meet: number): void {
    if (meet === NONE) return;
    this.ranks.push(rank);
    this.meets.push(meet);
  }
}
