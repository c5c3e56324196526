import { aocConcepts } from '../fca/aoc/aoc-poset';
import { ObjectExtents } from '../fca/aoc/object-extents';
import { type Limits, OverBudget } from '../fca/budget';
import { findConcepts } from '../fca/build';
import { Context } from '../fca/context';
import { listConcepts, type ListedConcepts } from '../fca/listed-concepts';
import { IntBuffer } from '../fca/sets/int-buffer';
import { SetTable } from '../fca/sets/set-table';
import { indicesBelow } from '../fca/sets/sorted';
import type { StructureKind } from '../fca/structure';
import { lazy } from '../support/lazy';

/** A context and its concepts as one step left them. */
export interface Stage {
  /** Each attribute's column, as a set of the table. */
  columns: Int32Array;
  /** The sets that this step added to the table, which are its new extents, end here. */
  setCount: number;
  concepts(): ListedConcepts;
}

/**
 * A context that gains relational attributes step by step. Its table holds every column and every extent so far, once:
 * a column that is already there changes no concept, and a set that is not is a new concept.
 */
export class GrowingContext {
  readonly table = new SetTable();
  readonly stages: Stage[] = [];
  /** For each relational attribute, its relation and the set in the target's table that it speaks of. */
  readonly origins = { relations: new IntBuffer(), sets: new IntBuffer() };
  private readonly columns = new IntBuffer();
  private objectExtents?: ObjectExtents;

  constructor(
    readonly native: Context,
    private readonly kind: StructureKind,
    private readonly limits: Limits,
  ) {
    for (let column = 0; column < native.attributeCount; column++) {
      this.columns.push(this.table.intern(native.columns.at(column)));
    }
  }

  addAttribute(relation: number, targetSet: number, objects: Int32Array, size: number): void {
    this.columns.push(this.table.intern(objects, size));
    this.origins.relations.push(relation);
    this.origins.sets.push(targetSet);
  }

  /** Where the sets that were new at a step begin. */
  firstSetOf(step: number): number {
    return this.stages[step - 1]?.setCount ?? 0;
  }

  hasNewConcepts(step: number): boolean {
    for (let set = this.firstSetOf(step); set < this.firstSetOf(step + 1); set++) {
      if (this.table.size(set) >= this.limits.minSupport) return true;
    }
    return false;
  }

  /** Brings the concepts up to date with the columns. */
  finishStep(): void {
    const previous = this.stages.at(-1);
    const columns = this.columns.view();
    if (previous?.columns.length === columns.length) return void this.stages.push(previous);
    const hasNewSets = previous?.setCount !== this.table.count;
    let concepts;
    if (this.kind === 'aoc') concepts = this.refinePoset(columns, hasNewSets);
    else concepts = hasNewSets ? this.mine(columns) : previous.concepts;
    this.stages.push({ columns, setCount: this.table.count, concepts });
  }

  private refinePoset(columns: Int32Array, hasNewSets: boolean): Stage['concepts'] {
    const { table, limits } = this;
    this.objectExtents ??= new ObjectExtents(this.native.objectCount, table);
    if (hasNewSets) this.objectExtents.refine(this.firstSetOf(this.stages.length), limits.monitor);
    const objectSets = this.objectExtents.extents.slice();
    const concepts = lazy(() => aocConcepts(table, objectSets, columns, limits.minSupport));
    if (table.count > limits.budget && concepts().size > limits.budget) throw new OverBudget();
    return concepts;
  }

  private mine(columns: Int32Array): Stage['concepts'] {
    const { table, limits, native } = this;
    const distinct = Int32Array.from(new Set(columns));
    const unnamed = Array.from(distinct, () => '');
    const clarified = new Context(native.name, native.objects, unnamed, { columns: table.lists().select(distinct) });
    const found = findConcepts(this.kind, clarified, limits);
    const sets = indicesBelow(found.size).map((concept) => {
      limits.monitor.checkpoint();
      return table.intern(found.extent(concept));
    });
    return lazy(() => listConcepts(table, sets, (monitor) => found.order(monitor)));
  }
}
