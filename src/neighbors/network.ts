import { followAll, reverseAll, type Step } from './graph';
import type { Condition, MatchTree } from './match-tree';

export interface Arc {
  to: number;
  steps: readonly Step[];
}

/** A connected part of a pattern that is no tree. Its first variables are the places of the tuple. */
export type Network = readonly { conditions: readonly Condition[]; arcs: readonly Arc[] }[];

/** Finds whether tuples match a network, with one table of possible nodes a variable and no joined rows. */
export class NetworkMatcher {
  private readonly stepsBack: Step[][][];
  private tables: (readonly number[] | undefined)[] = [];
  private trail: { variable: number; table: readonly number[] | undefined }[] = [];

  constructor(
    private readonly network: Network,
    private readonly tree: MatchTree,
  ) {
    this.stepsBack = network.map(({ arcs }) => arcs.map(({ steps }) => reverseAll(steps)));
  }

  matches(tuple: readonly number[]): boolean {
    this.tables = this.network.map((_, variable) => (variable < tuple.length ? [tuple[variable]!] : undefined));
    this.trail = [];
    return this.propagate(new Set(tuple.keys())) && this.search();
  }

  private replace(variable: number, table: readonly number[]): void {
    this.trail.push({ variable, table: this.tables[variable] });
    this.tables[variable] = table;
  }

  /** Semi-joins the tables along the arcs until none shrinks. False if one runs empty. */
  private propagate(changed: Set<number>): boolean {
    const { graph, tick } = this.tree;
    for (const variable of changed) {
      changed.delete(variable);
      const table = this.tables[variable]!;
      const present = new Set(table);
      for (const [index, { to, steps }] of this.network[variable]!.arcs.entries()) {
        const before = this.tables[to];
        const back = this.stepsBack[variable]![index]!;
        const after = before
          ? before.filter((node) => (tick(), followAll(graph, node, back).some((far) => present.has(far))))
          : this.reachedFrom(table, steps).filter((node) => this.tree.allHold(this.network[to]!.conditions, node));
        if (after.length === 0) return false;
        if (after.length === before?.length) continue;
        this.replace(to, after);
        changed.add(to);
      }
    }
    return true;
  }

  private reachedFrom(table: readonly number[], steps: readonly Step[]): readonly number[] {
    if (table.length === 1) return followAll(this.tree.graph, table[0]!, steps);
    const reached = new Set<number>();
    for (const node of table) {
      this.tree.tick();
      for (const far of followAll(this.tree.graph, node, steps)) reached.add(far);
    }
    return [...reached];
  }

  private narrow(variable: number, table: readonly number[]): boolean {
    this.replace(variable, table);
    return this.propagate(new Set([variable]));
  }

  /** Backtracks, trying first the variable that last failed, so that an unrelated choice isn't undone in vain. */
  private search(): boolean {
    const choices: { variable: number; next: number; mark: number }[] = [];
    let next = 0;
    let failed = 0;
    for (;;) {
      while (this.tables[next]?.length === 1) next++;
      if (next === this.network.length) return true;
      const variable = this.tables[failed]!.length > 1 ? failed : next;
      choices.push({ variable, next, mark: this.trail.length });
      let consistent = this.narrow(variable, this.tables[variable]!.slice(0, 1));
      if (!consistent) failed = variable;
      while (!consistent) {
        const choice = choices.pop();
        if (!choice) return false;
        for (const undone of this.trail.splice(choice.mark).reverse()) this.tables[undone.variable] = undone.table;
        next = choice.next;
        consistent = this.narrow(choice.variable, this.tables[choice.variable]!.slice(1));
      }
    }
  }
}
