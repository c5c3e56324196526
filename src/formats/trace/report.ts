import type { Evaluation } from '../../trace/gold';
import type { End } from '../../trace/link';
import type { Matrix } from '../../trace/matrix';

/** What each writer is given. Writers yield their text in pieces, since a large matrix is more than one string holds. */
export interface Report {
  matrix: Matrix;
  method: string;
  language: string;
  /** Which pairs to list. */
  pairs: 'linked' | 'scored';
  /** How the reader knows an end. */
  nameOf(end: Pick<End, 'uri' | 'file' | 'part'>): string;
  skipped: { uri: string; file: string; reason: string }[];
  evaluation?: Evaluation;
}
