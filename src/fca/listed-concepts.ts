import type { SetTable } from './sets/set-table';
import { NONE } from './sets/sorted';
import type { Concepts } from './structure';

/** Concepts whose extents are stored. */
export interface ListedConcepts extends Concepts {
  /** Each concept's extent, as a set of the table. */
  sets: Int32Array;
  /** The concept of a set of the table, or `NONE`. */
  conceptOfSet(set: number): number;
}

export function listConcepts(table: SetTable, sets: Int32Array, order: Concepts['order']): ListedConcepts {
  const lists = table.lists();
  const concepts = new Int32Array(table.count).fill(NONE);
  for (let concept = 0; concept < sets.length; concept++) concepts[sets[concept]!] = concept;
  const conceptOfSet = (set: number): number => concepts[set] ?? NONE;
  return {
    size: sets.length,
    sets,
    conceptOfSet,
    extent: (concept) => lists.at(sets[concept]!),
    support: (concept) => lists.size(sets[concept]!),
    conceptOf: (extent) => conceptOfSet(table.find(extent)),
    order,
  };
}
