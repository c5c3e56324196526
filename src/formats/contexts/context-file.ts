import type { Family } from '../../rca/family';
import type { Span } from '../../support/text';

/** Where one context's names stand in its file, by index. */
export interface NameSpans {
  objects: Span[];
  attributes: Span[];
}

export interface ContextFile {
  format: 'cxt' | 'cex' | 'slf' | 'rcft' | 'csv-table' | 'csv-pairs' | 'csv-values';
  family: Family;
  /** Computed on demand. */
  spans(context: number): NameSpans;
}
