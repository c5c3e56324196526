import type { ModelChange } from '../../model/changes';

export interface Fix {
  title: string;
  /** Every class that existed keeps exactly its features, its ancestors and its links. */
  preserving: boolean;
  changes: ModelChange[];
  /** Why it can't be applied. */
  disabled?: string;
}
