import type { IndexLists } from '../fca/sets/index-lists';
import { sortStretch } from '../fca/sets/sorted';
import type { Relation } from './family';
import { type Operator, operatorNamed } from './operators';

/** Turns each concept of a relation's target into a column of its source. */
export class Scaler {
  readonly operator: Operator;
  /** Holds the objects of the latest column. */
  readonly column: Int32Array;
  private readonly backLinks: IndexLists;
  private readonly hits: Int32Array;

  constructor(
    readonly relation: Relation,
    targetObjectCount: number,
  ) {
    this.operator = operatorNamed(relation.scaling);
    this.backLinks = relation.links.transposed(targetObjectCount);
    this.column = new Int32Array(relation.links.count);
    this.hits = new Int32Array(relation.links.count);
  }

  /** Writes the column for one of the target's extents, and returns its size. */
  scale(extents: IndexLists, extent: number): number {
    const { column, hits, operator } = this;
    const { starts, items } = this.backLinks;
    const { links } = this.relation;
    const support = extents.size(extent);
    let reached = 0;
    for (let member = extents.starts[extent]!; member < extents.starts[extent + 1]!; member++) {
      const target = extents.items[member]!;
      for (let at = starts[target]!; at < starts[target + 1]!; at++) {
        if (hits[items[at]!]!++ === 0) column[reached++] = items[at]!;
      }
    }
    // Going through all objects in order is cheaper than sorting many of them.
    const scansAll = 16 * reached > hits.length;
    if (!scansAll) sortStretch(column, 0, reached);
    let size = 0;
    for (let i = 0, count = scansAll ? hits.length : reached; i < count; i++) {
      const object = scansAll ? i : column[i]!;
      if (hits[object] === 0) continue;
      if (operator.holds(hits[object]!, links.size(object), support)) column[size++] = object;
      hits[object] = 0;
    }
    return size;
  }
}
