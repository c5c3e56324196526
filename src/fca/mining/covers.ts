import type { Monitor } from '../../support/monitor';
import { IndexLists } from '../sets/index-lists';
import { IntBuffer } from '../sets/int-buffer';
import { NONE, search, sortStretch } from '../sets/sorted';
import { type SearchTree, witnessCode } from './search-tree';

const REPORT_EVERY = 1024;

/**
 * Each concept's lower covers, from the links of the search tree and without a look at the context.
 *
 * Write C·m for the concept that attribute m leads to from C. If C = P·g, then C·m = (P·m)·g; for m before g that is a
 * link of P·m, which lies in an earlier branch. So one walk down the tree gives every C·m. Among them, D covers C when
 * all the attributes that D adds lead to D itself (Lindig, Fast Concept Analysis).
 */
export function lowerCovers(tree: SearchTree, bottom: number, monitor: Monitor): IndexLists {
  const linkStarts = tree.linkStarts.data;
  const linkRanks = tree.linkRanks.data;
  const linkTargets = tree.linkTargets.data;
  const intentSizes = new Int32Array(tree.size);
  const arrivals = new Int32Array(tree.size);
  // For each concept on the current path, every m so far with its C·m.
  const ranks = new IntBuffer();
  const meets = new IntBuffer();
  const covers = new IntBuffer(tree.size);
  const coverStarts = new Int32Array(tree.size + 1);
  const turns = new Int32Array(tree.size);
  let finished = 0;

  function follow(concept: number, rank: number): number {
    const link = search(linkRanks, linkStarts[concept]!, tree.linksEnd(concept), rank);
    return link === NONE ? NONE : linkTargets[link]!;
  }

  function note(rank: number, meet: number): void {
    if (meet === NONE) return;
    ranks.push(rank);
    meets.push(meet);
  }

  function visit(concept: number, parentFrame: number, intentSize: number): void {
    if (concept % REPORT_EVERY === 0) {
      monitor.checkpoint();
      monitor.progress('Linking concepts', concept / tree.size);
    }
    const frame = ranks.length;
    const generator = tree.generators.data[concept]!;
    for (let at = parentFrame; at < frame; at++) note(ranks.data[at]!, follow(meets.data[at]!, generator));
    for (let link = linkStarts[concept]!, end = tree.linksEnd(concept); link < end; link++) {
      const rank = linkRanks[link]!;
      const target = linkTargets[link]!;
      if (target > concept && tree.generators.data[target] === rank && tree.parents.data[target] === concept)
        visit(target, frame, intentSize + 1);
      else if (target < NONE) {
        const witness = search(ranks.data, frame, ranks.length, witnessCode(target));
        linkTargets[link] = witness === NONE ? NONE : follow(meets.data[witness]!, rank);
      }
      if (target === concept) intentSize++;
      else note(rank, linkTargets[link]!);
    }
    intentSizes[concept] = intentSize;
    finish(concept, frame);
  }

  function finish(concept: number, frame: number): void {
    const { data, length } = meets;
    const start = covers.length;
    for (let at = frame; at < length; at++) {
      const meet = data[at]!;
      if (++arrivals[meet]! === intentSizes[meet]! - intentSizes[concept]!) covers.push(meet);
    }
    for (let at = frame; at < length; at++) arrivals[data[at]!] = 0;
    if (length === frame && bottom !== NONE && concept !== bottom) covers.push(bottom);
    sortStretch(covers.data, start, covers.length);
    turns[concept] = finished;
    coverStarts[++finished] = covers.length;
    ranks.length = meets.length = frame;
  }

  if (tree.size > 0) visit(0, 0, 0);
  if (bottom !== NONE) finish(bottom, 0);
  return new IndexLists(coverStarts, covers.view()).select(turns);
}
