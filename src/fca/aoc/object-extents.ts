import type { Monitor } from '../../support/monitor';
import { isWorthPacking, pack } from '../sets/bit-matrix';
import type { IndexLists } from '../sets/index-lists';
import { IntBuffer } from '../sets/int-buffer';
import type { SetTable } from '../sets/set-table';
import { indicesBelow, NONE } from '../sets/sorted';

/** The extent of each object's concept, kept up to date while a context gains columns. */
export class ObjectExtents {
  /** Each object's extent, as a set of the table. `NONE` stands for all objects until the first columns come. */
  readonly extents: Int32Array;
  /** Objects with equal rows are in one group, and share the work. */
  private readonly groups: Int32Array;
  private readonly groupSizes: Int32Array;
  private groupCount = 1;

  constructor(
    private readonly objectCount: number,
    private readonly table: SetTable,
  ) {
    this.extents = new Int32Array(objectCount).fill(NONE);
    this.groups = new Int32Array(objectCount);
    this.groupSizes = new Int32Array(objectCount + 1);
    this.groupSizes[0] = objectCount;
  }

  /** Takes in some of the table's sets as new columns. */
  refine(columnSets: Int32Array, monitor: Monitor): void {
    const { table, extents, groups, objectCount } = this;
    const sets = table.lists();
    const columns = sets.select(columnSets);
    const rows = columns.transposed(objectCount);
    const signatures = pack(rows, 64).bits;
    const hasAllOf = rowInclusion(rows, columns.count);
    this.splitGroups(columns);
    const refined = new Int32Array(this.groupCount).fill(NONE);
    const found = new IntBuffer();

    const extentOf = (object: number, group: number): number => {
      const former = extents[object]!;
      if (rows.size(object) === 0) return former === NONE ? table.intern(indicesBelow(objectCount)) : former;
      let smallest = former;
      for (let at = rows.starts[object]!; at < rows.starts[object + 1]!; at++) {
        const column = columnSets[rows.items[at]!]!;
        if (smallest === NONE || sets.size(column) < sets.size(smallest)) smallest = column;
      }
      if (sets.size(smallest) === this.groupSizes[group]) return smallest;
      monitor.checkpoint();
      const low = signatures[2 * object]!;
      const high = signatures[2 * object + 1]!;
      const isFormerImplied = former === NONE || former === smallest;
      found.length = 0;
      for (let at = sets.starts[smallest]!, end = sets.starts[smallest + 1]!; at < end; at++) {
        const other = sets.items[at]!;
        // A row contains another only if it still does when both are folded into 64 bits.
        if ((low & ~signatures[2 * other]!) | (high & ~signatures[2 * other + 1]!)) continue;
        const isTwin = groups[other] === group;
        if (isTwin || (hasAllOf(other, object) && (isFormerImplied || sets.has(former, other)))) found.push(other);
      }
      return table.intern(found.data, 0, found.length);
    };

    for (let object = 0; object < objectCount; object++) {
      const group = groups[object]!;
      if (refined[group] === NONE) refined[group] = extentOf(object, group);
      extents[object] = refined[group]!;
    }
  }

  /** Partition refinement: each column splits the groups that it holds only a part of. */
  private splitGroups({ starts, items, count }: IndexLists): void {
    const { groups, groupSizes } = this;
    const hits = new Int32Array(groupSizes.length);
    const successors = new Int32Array(groupSizes.length);
    for (let column = 0; column < count; column++) {
      const end = starts[column + 1]!;
      for (let at = starts[column]!; at < end; at++) hits[groups[items[at]!]!]!++;
      for (let at = starts[column]!; at < end; at++) {
        const group = groups[items[at]!]!;
        const size = hits[group]!;
        if (size > 0) {
          const successor = (successors[group] = size === groupSizes[group] ? group : this.groupCount++);
          groupSizes[group]! -= size;
          groupSizes[successor]! += size;
          hits[group] = 0;
        }
        groups[items[at]!] = successors[group]!;
      }
    }
  }
}

/** Tests whether one row has all attributes of another: on bits where that pays. */
function rowInclusion(rows: IndexLists, columnCount: number): (outer: number, inner: number) => boolean {
  if (!isWorthPacking(rows, columnCount)) return (outer, inner) => rows.missingFrom(outer, inner) === NONE;
  const { words, bits } = pack(rows, columnCount);
  return (outer, inner) => {
    let word = 0;
    while (word < words && (bits[inner * words + word]! & ~bits[outer * words + word]!) === 0) word++;
    return word === words;
  };
}
