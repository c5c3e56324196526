import type { Context } from '../../fca/context';
import type { Family } from '../../rca/family';
import type { Span } from '../../support/text';

export const CSV_LAYOUTS = ['table', 'values', 'pairs', 'headed-pairs'] as const;
export type CsvLayout = (typeof CSV_LAYOUTS)[number];

/** Where one context's names stand in its file, by index. */
export interface NameSpans {
  objects: Span[];
  attributes: Span[];
}

export interface ContextFile {
  format: 'cxt' | 'cex' | 'slf' | 'rcft' | `csv-${CsvLayout}`;
  family: Family;
  /** Computed on demand. */
  spans(context: number): NameSpans;
  /** What was assumed where the file can be read in two ways. */
  assumption?: string;
}

export const loneContext = (format: ContextFile['format'], context: Context, spans: () => NameSpans): ContextFile => ({
  format,
  family: { contexts: [context], relations: [] },
  spans,
});

/** The file's name without its extension, for a context that has no name of its own. */
export const baseName = (uri: string): string =>
  decodeURIComponent(uri.slice(uri.lastIndexOf('/') + 1)).replace(/\.[^.]*$/, '');
