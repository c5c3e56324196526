import type { Context } from '../fca/context';
import type { IndexLists } from '../fca/sets/index-lists';

export interface Relation {
  name: string;
  /** Indices into the family's contexts. */
  source: number;
  target: number;
  /** The name of a scaling operator, such as `exist`. */
  scaling: string;
  /** For each object of the source, the objects of the target that it links to. */
  links: IndexLists;
}

/** A relational context family. A lone context is a family with no relations. */
export interface Family {
  contexts: Context[];
  relations: Relation[];
}
