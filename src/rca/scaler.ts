import type { IndexLists } from '../fca/sets/index-lists';
import { IndexSet } from '../fca/sets/index-set';
import type { Relation } from './family';
import { type Operator, operatorNamed } from './operators';

/** Turns each concept of a relation's target into a column of its source. */
export class Scaler {
  readonly operator: Operator;
  /** No object has two links, and one is enough: a column is then simply the preimage of an extent. */
  readonly isPreimage: boolean;
  /** Holds the objects of the latest column. */
  readonly column: Int32Array;
  private readonly backLinks: IndexLists;
  private readonly hits: Int32Array;
  private readonly reached: IndexSet;

  constructor(
    readonly relation: Relation,
    targetObjectCount: number,
  ) {
    const { links } = relation;
    this.operator = operatorNamed(relation.scaling);
    const isFunction = links.starts.every((start, object) => object === 0 || start - links.starts[object - 1]! <= 1);
    this.isPreimage = isFunction && ['exist', 'existForall'].includes(this.operator.name);
    this.backLinks = links.transposed(targetObjectCount);
    this.column = new Int32Array(links.count);
    this.hits = new Int32Array(links.count);
    this.reached = new IndexSet(links.count);
  }

  /** Writes the column for one of the target's extents, and returns its size. */
  scale({ starts, items }: IndexLists, extent: number): number {
    const [first, last] = [starts[extent]!, starts[extent + 1]!];
    this.reached.addLists(this.backLinks, items, first, last);
    const size = this.reached.drainInto(this.column);
    if (!this.operator.holds) return size;
    this.countHits(items, first, last);
    return this.keepQualified(size, last - first);
  }

  private countHits(targets: Int32Array, first: number, last: number): void {
    const { hits } = this;
    const { starts, items } = this.backLinks;
    for (let i = first; i < last; i++) {
      for (let at = starts[targets[i]!]!, end = starts[targets[i]! + 1]!; at < end; at++) hits[items[at]!]!++;
    }
  }

  private keepQualified(count: number, support: number): number {
    const { column, hits, operator, relation } = this;
    let size = 0;
    for (let at = 0; at < count; at++) {
      const object = column[at]!;
      if (operator.holds!(hits[object]!, relation.links.size(object), support)) column[size++] = object;
      hits[object] = 0;
    }
    return size;
  }
}
