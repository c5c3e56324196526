import type { SourceFile } from '../../format';
import type { CsvLayout, Reading } from '../context-file';
import { Lines, quoted } from '../lines';
import { CROSS_SIGN, markOf } from '../marks';
import { readColumns } from './columns';
import { readGrid, type Row } from './grid';
import { readPairs } from './pairs';
import { holdsMarks, NAME_HEADING, type Table, tableOf } from './table';

interface Guess {
  layout: CsvLayout;
  assumption?: string;
}

const ATTRIBUTE_HEADING = /^(attributes?|attribut|merkmal|features?|property|tag|value|target)([ _]?(name|id))?$/i;

export function readCsv(file: SourceFile, given?: CsvLayout): Reading {
  const grid = readGrid(new Lines(file));
  const pairs = given ? { layout: given } : guessPairs(grid.rows);
  if (pairs?.layout.endsWith('pairs')) {
    const { assumptions, ...reading } = readPairs(grid, pairs.layout === 'headed-pairs');
    return assuming(reading, pairs.assumption, ...assumptions);
  }
  const table = tableOf(grid);
  const { layout, assumption }: Guess = given ? { layout: given } : guessCells(table);
  if (layout === 'table') refuseTicksBesideCrosses(table);
  return assuming(readColumns(table, layout === 'table'), ...table.assumptions, assumption);
}

function assuming(reading: Reading, ...assumptions: (string | undefined)[]): Reading {
  return { ...reading, assumption: assumptions.filter(Boolean).join(' ') || undefined };
}

/** Where no cell is blank, an `x` among ticks most likely means no. */
function refuseTicksBesideCrosses({ grid, body, dataColumns }: Table): void {
  if (!body.every(({ cells }) => dataColumns.every((column) => CROSS_SIGN.test(cells[column]!)))) return;
  const rowWith = (sign: RegExp): Row | undefined =>
    body.find(({ cells }) => dataColumns.some((column) => sign.test(cells[column]!)));
  const crossed = rowWith(/[x×]/i);
  if (crossed && rowWith(/[✓✔]/))
    throw grid.lines.error(crossed.line, 'Both a tick and an x stand for yes. For no, leave the cell empty.');
}

/** Two columns are pairs, unless they look like a table of one attribute. The question is whether they have a header. */
function guessPairs([first, ...body]: Row[]): Guess | undefined {
  const { cells, line } = first!;
  if (cells.length > 2) return undefined;
  const [object, attribute] = cells as [string, string];
  const isDistinct = (column: number): boolean => new Set(body.map((row) => row.cells[column])).size === body.length;
  const hasOneAttribute = body.length > 0 && markOf(attribute) === undefined && holdsMarks(body, 1);
  if (isDistinct(0) && (object === '' || hasOneAttribute)) return undefined;
  if (NAME_HEADING.test(object) && ATTRIBUTE_HEADING.test(attribute)) return { layout: 'headed-pairs' };
  if (body.some((row) => row.cells[0] === object || row.cells[1] === attribute)) return { layout: 'pairs' };
  const doubt = `Nothing else names ${quoted(object)} or ${quoted(attribute)}; line ${line + 1} is read as`;
  if (isDistinct(0) && isDistinct(1)) return { layout: 'pairs', assumption: `${doubt} a pair, like the other lines.` };
  return { layout: 'headed-pairs', assumption: `${doubt} a header.` };
}

/** Crosses or values. A stray cell among crosses is a slip, which the reader of cross tables reports. */
function guessCells({ body, headings, dataColumns }: Table): Guess {
  const mixed = dataColumns.filter((column) => !holdsMarks(body, column));
  if (mixed.length === 0) return { layout: 'table' };
  const isOther = (cell: string): boolean => markOf(cell) === undefined;
  const count = (column: number, test: (cell: string) => boolean): number =>
    body.reduce((sum, { cells }) => sum + Number(test(cells[column]!)), 0);
  const hasValueColumn = mixed.some((column) => 2 * count(column, isOther) > body.length);
  const hasSlip = (column: number): boolean => count(column, (cell) => CROSS_SIGN.test(cell)) > 0;
  if (!hasValueColumn && mixed.some(hasSlip)) return { layout: 'table' };
  if (hasValueColumn && 2 * mixed.length >= dataColumns.length) return { layout: 'values' };
  const column = mixed[0]!;
  const { line, cells } = body.find((row) => isOther(row.cells[column]!))!;
  const cause = `Line ${line + 1} has ${quoted(cells[column]!)} under ${quoted(headings[column]!)}`;
  return { layout: 'values', assumption: `${cause}, so the file is read as columns of values, not as a cross table.` };
}
