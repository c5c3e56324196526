import { lowestBit, wordsFor } from '../fca/sets/bit-matrix';
import type { IndexLists } from '../fca/sets/index-lists';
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
  /** The objects that were hit, as bits, and the words of those that are in use: read out, they are in order. */
  private readonly reached: Int32Array;
  private readonly reachedWords: Int32Array;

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
    this.reached = new Int32Array(wordsFor(links.count));
    this.reachedWords = new Int32Array(wordsFor(this.reached.length));
  }

  /** Writes the column for one of the target's extents, and returns its size. */
  scale(extents: IndexLists, extent: number): number {
    this.reach(extents, extent);
    const size = this.listReached();
    return this.operator.holds ? this.keepQualified(size, extents.size(extent)) : size;
  }

  private reach(extents: IndexLists, extent: number): void {
    const { hits, reached, reachedWords } = this;
    const { starts, items } = this.backLinks;
    const countsHits = this.operator.holds !== undefined;
    for (let member = extents.starts[extent]!, last = extents.starts[extent + 1]!; member < last; member++) {
      const target = extents.items[member]!;
      for (let at = starts[target]!, end = starts[target + 1]!; at < end; at++) {
        const object = items[at]!;
        reached[object >>> 5]! |= 1 << object;
        reachedWords[object >>> 10]! |= 1 << (object >>> 5);
        if (countsHits) hits[object]!++;
      }
    }
  }

  private listReached(): number {
    const { column, reached, reachedWords } = this;
    let size = 0;
    for (let block = 0; block < reachedWords.length; block++) {
      for (let words = reachedWords[block]!; words !== 0; words &= words - 1) {
        const word = 32 * block + lowestBit(words);
        for (let bits = reached[word]!; bits !== 0; bits &= bits - 1) column[size++] = 32 * word + lowestBit(bits);
        reached[word] = 0;
      }
      reachedWords[block] = 0;
    }
    return size;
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
