import type { StructureKind } from '../../fca/structure';
import type { CsvLayout } from '../../formats/contexts/context-file';

export const FORMATS = ['text', 'summary', 'json', 'd3-tree', 'dot', 'svg', 'tikz', 'cxt', 'rcft'] as const;

export interface LatticeFlags {
  format: (typeof FORMATS)[number];
  structure?: StructureKind;
  minSupport?: number;
  maxConcepts?: number;
  steps?: number;
  context?: string;
  diagram?: number;
  csv?: CsvLayout;
}
