import type { Monitor } from '../../support/monitor';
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
    const signatures = signaturesOf(rows);
    this.splitGroups(columns);
    const refined = new Int32Array(this.groupCount).fill(NONE);
    const found = new IntBuffer();

    const extentOf = (object: number): number => {
      const former = extents[object]!;
      if (rows.size(object) === 0) return former === NONE ? table.intern(indicesBelow(objectCount)) : former;
      let smallest = former;
      for (let at = rows.starts[object]!; at < rows.starts[object + 1]!; at++) {
        const column = columnSets[rows.items[at]!]!;
        if (smallest === NONE || sets.size(column) < sets.size(smallest)) smallest = column;
      }
      if (sets.size(smallest) === this.groupSizes[groups[object]!]) return smallest;
      monitor.checkpoint();
      const low = signatures[2 * object]!;
      const high = signatures[2 * object + 1]!;
      const isFormerImplied = former === NONE || former === smallest;
      found.length = 0;
      for (let at = sets.starts[smallest]!, end = sets.starts[smallest + 1]!; at < end; at++) {
        const other = sets.items[at]!;
        if ((low & ~signatures[2 * other]!) | (high & ~signatures[2 * other + 1]!)) continue;
        const isTwin = groups[other] === groups[object];
        if (isTwin || (rows.missingFrom(other, object) === NONE && (isFormerImplied || sets.has(former, other))))
          found.push(other);
      }
      return table.intern(found.data, 0, found.length);
    };

    for (let object = 0; object < objectCount; object++) {
      const group = groups[object]!;
      if (refined[group] === NONE) refined[group] = extentOf(object);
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

/** Each row folded into 64 bits. A row contains another only if its signature does. */
function signaturesOf({ starts, items, count }: IndexLists): Int32Array {
  const signatures = new Int32Array(2 * count);
  for (let row = 0, at = 0; row < count; row++) {
    for (; at < starts[row + 1]!; at++) signatures[2 * row + ((items[at]! >>> 5) & 1)]! |= 1 << items[at]!;
  }
  return signatures;
}
