import { type Limits, OverBudget } from '../budget';
import { type IndexLists, IndexListsBuilder } from '../sets/index-lists';
import { IntBuffer } from '../sets/int-buffer';
import { NONE, search } from '../sets/sorted';

const REPORT_EVERY = 128;
const MANY_ROWS = 100;
/** With the commonest attribute first, nested attributes make one long path that keeps rows at every level. */
const MAX_STACK = 16_000_000;
/** 400 MB of links. */
const MAX_LINKS = 50_000_000;

/** The target of a link whose closure also has the earlier attribute `rank`, and back. */
export const witnessCode = (rank: number): number => -2 - rank;

/**
 * What Close-by-One finds: the concepts in depth-first order, each made from its parent by one more attribute.
 * Attributes go by their rank, the order in which they are tried.
 */
export class SearchTree {
  readonly parents = new IntBuffer();
  /** The attribute that made each concept; `NONE` for the top. */
  readonly generators = new IntBuffer();
  readonly supports = new IntBuffer();
  /**
   * Where each concept leads with each attribute after its generator: to a child, to itself if it has the attribute,
   * to a `witnessCode` if the result belongs to an earlier branch, or to `NONE`. Covers are derived from these.
   */
  readonly linkStarts = new IntBuffer();
  readonly linkRanks = new IntBuffer();
  readonly linkTargets = new IntBuffer();

  constructor(
    readonly limits: Limits,
    readonly keepsLinks: boolean,
    readonly rankCount: number,
  ) {}

  get size(): number {
    return this.parents.length;
  }

  add(parent: number, generator: number, support: number): number {
    const concept = this.size;
    if (concept >= this.limits.budget) throw new OverBudget();
    if (concept % REPORT_EVERY === 0) this.report();
    this.parents.push(parent);
    this.generators.push(generator);
    this.supports.push(support);
    if (this.keepsLinks) this.linkStarts.push(this.linkRanks.length);
    return concept;
  }

  /** Concepts may come slowly where each takes many rows to find. `stackLength` is what the current path holds. */
  beforeScanning(rowCount: number, stackLength: number): void {
    if (rowCount > MANY_ROWS) this.limits.monitor.checkpoint();
    if (stackLength > MAX_STACK && this.limits.commonestFirst) throw new OverBudget();
  }

  /** Adds a link from the latest concept. They must come by ascending rank. */
  addLink(rank: number, target = NONE): void {
    this.linkRanks.push(rank);
    this.linkTargets.push(target);
  }

  linksEnd(concept: number): number {
    return concept + 1 < this.size ? this.linkStarts.data[concept + 1]! : this.linkRanks.length;
  }

  /** The target of a concept's link, or `NONE`. */
  follow(concept: number, rank: number): number {
    const ranks = this.linkRanks.data;
    const end = this.linksEnd(concept);
    // Ranks are distinct, so it lies no further from the end than this. Where links are dense, it lies just there.
    const start = Math.max(this.linkStarts.data[concept]!, end - (this.rankCount - rank));
    const link = start < end && ranks[start] === rank ? start : search(ranks, start, end, rank);
    return link === NONE ? NONE : this.linkTargets.data[link]!;
  }

  isChildBy(parent: number, rank: number, concept: number): boolean {
    return this.parents.data[concept] === parent && this.generators.data[concept] === rank;
  }

  /** For each concept, the attributes after its generator that it has. Needs the links. */
  laterIntents(): IndexLists {
    const builder = new IndexListsBuilder();
    for (let concept = 0, link = 0; concept < this.size; concept++) {
      for (const end = this.linksEnd(concept); link < end; link++) {
        if (this.linkTargets.data[link] === concept) builder.add(this.linkRanks.data[link]!);
      }
      builder.endList();
    }
    return builder.build();
  }

  /** The concept and its ancestors. */
  pathOf(concept: number): number[] {
    const path = [];
    for (; concept !== NONE; concept = this.parents.data[concept]!) path.push(concept);
    return path;
  }

  private report(): void {
    if (this.linkRanks.length > MAX_LINKS) throw new OverBudget();
    this.limits.monitor.checkpoint();
    if (this.size > 0) this.limits.monitor.progress(`Found ${this.size} concepts`);
  }
}
