import { compareText } from '../../support/collections';
import type { Limits } from '../budget';
import type { Context } from '../context';
import { IndexLists } from '../sets/index-lists';
import { includes, type Indices, indicesBelow, NONE } from '../sets/sorted';
import type { Concepts } from '../structure';
import { SearchTree } from './search-tree';
import { mine } from './mine';

/** All concepts of a context, each under the parent that first generated it. A concept takes 12 bytes. */
export class ConceptTree implements Concepts {
  readonly search: SearchTree;
  /** The attribute of each rank. */
  readonly ranked: Int32Array;
  /** The concept with no objects, unless it is the top or is left out. */
  readonly bottom: number;
  private branches?: IndexLists;

  constructor(
    readonly context: Context,
    limits: Limits,
    keepsLinks = false,
  ) {
    this.search = new SearchTree(limits, keepsLinks);
    this.ranked = rarestFirst(context, limits.minSupport, !keepsLinks);
    mine(this.search, context, this.ranked);
    this.bottom = limits.minSupport === 0 ? this.addEmptyBottom() : NONE;
  }

  get size(): number {
    return this.search.size;
  }

  support(concept: number): number {
    return this.search.supports.data[concept]!;
  }

  /** The attributes that led from the top to the concept. */
  generatorsOf(concept: number): number[] {
    const path = this.search.pathOf(concept).slice(0, -1);
    return path.map((step) => this.ranked[this.search.generators.data[step]!]!);
  }

  extent(concept: number): Indices {
    return this.context.extentOf(this.generatorsOf(concept));
  }

  conceptOf(extent: Indices): number {
    const intent = this.context.intentOf(extent);
    const isConcept = this.context.extentOf(intent).length === extent.length;
    return isConcept && extent.length >= this.search.limits.minSupport ? this.withIntent(intent) : NONE;
  }

  /** Finds one of the tree's concepts: the way to it always takes the first branch that its intent allows. */
  withIntent(intent: Indices): number {
    if (this.bottom !== NONE && intent.length === this.context.attributeCount) return this.bottom;
    const { parents, generators } = this.search;
    this.branches ??= IndexLists.grouping(parents.view(), this.size);
    const leadsOn = (child: number): boolean => includes(intent, this.ranked[generators.data[child]!]!);
    let concept = NONE;
    for (let next: number | undefined = 0; next !== undefined; next = this.branches.at(concept).find(leadsOn)) {
      concept = next;
    }
    return concept;
  }

  order(): IndexLists {
    const starts = indicesBelow(this.size + 1).map((concept) => Math.max(0, concept - 1));
    return new IndexLists(starts, this.search.parents.view().subarray(1));
  }

  /** Mining follows objects, so it misses a concept that has none. That one ends the leftmost branch. */
  private addEmptyBottom(): number {
    const { context, search, ranked } = this;
    for (let concept = 0; ; concept++) {
      const intent = context.intentOf(this.extent(concept));
      const lacking = ranked.findIndex((attribute) => !includes(intent, attribute));
      if (lacking === NONE) return NONE;
      const next = concept + 1;
      const goesOn =
        next < this.size && search.parents.data[next] === concept && search.generators.data[next] === lacking;
      if (!goesOn) return search.add(concept, lacking, 0);
    }
  }
}

/** Rare attributes first keep the search narrow. Ties go by name where the tree's shape will be seen. */
function rarestFirst(context: Context, minSupport: number, isShapeSeen: boolean): Int32Array {
  const supports = context.rows.frequencies(context.attributeCount);
  const names = isShapeSeen ? context.attributes : undefined;
  return indicesBelow(context.attributeCount)
    .filter((attribute) => supports[attribute]! >= minSupport)
    .sort((a, b) => supports[a]! - supports[b]! || (names ? compareText(names[a]!, names[b]!) : 0));
}
