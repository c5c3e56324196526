import { NONE } from '../../../fca/sets/sorted';
import { quoted } from '../lines';
import { markOf } from '../marks';
import type { Grid, Row } from './grid';

/** A grid in which each row is an object. */
export interface Table {
  grid: Grid;
  header?: Row;
  headings: string[];
  body: Row[];
  /** The column that names the objects, or `NONE`. */
  nameColumn: number;
  /** The others. */
  dataColumns: number[];
  assumptions: string[];
}

export const NAME_HEADING =
  /^(objects?|objekt|objet|gegenstand|entity|item|name|id|class|subject|source)([ _]?(name|id))?$/i;
const TOTAL = /^(grand )?(totals?|sum|summe|gesamt|count):?$/i;
/** Real lists of names have a few repeats. */
const LEAST_DISTINCT = 0.9;

export function tableOf(grid: Grid): Table {
  const { lines, rows } = grid;
  const header = isHeader(rows) ? rows[0] : undefined;
  const body = rows.slice(header ? 1 : 0);
  const last = body.at(-1);
  if (!last) throw lines.error(header!.line, 'The table has a header, but no rows.');
  const headings = rows[0]!.cells.map((cell, column) => (header ? cell : `column ${column + 1}`));
  const assumptions = header
    ? []
    : [`Line ${body[0]!.line + 1} is like the others, so it is read as an object, not as a header.`];
  if (TOTAL.test(last.cells[0]!) && last.cells.slice(1).every((cell) => /^[\d.,]*$/.test(cell))) {
    assumptions.push(`Line ${last.line + 1}, ${quoted(last.cells[0]!)}, is read as a row of sums, not as an object.`);
    body.pop();
  }
  const nameColumn = nameColumnOf(headings, body);
  const dataColumns = [...headings.keys()].filter((column) => column !== nameColumn);
  const untitled = dataColumns.find((column) => headings[column] === '');
  if (untitled !== undefined) {
    throw lines.error(
      header!.line,
      `Column ${grid.columns[untitled]! + 1} has no heading. The header must be one line that names every attribute.`,
    );
  }
  const unnamed = body.find(({ cells }) => cells[nameColumn] === '');
  if (unnamed) throw lines.error(unnamed.line, `This row names no object in column ${grid.columns[nameColumn]! + 1}.`);
  return { grid, header, headings, body, nameColumn, dataColumns, assumptions };
}

/** A first row whose cells mostly recur below them is data. */
function isHeader([first, ...rest]: Row[]): boolean {
  const recurring = first!.cells.filter(
    (cell, column) => cell !== '' && rest.some(({ cells }) => cells[column] === cell),
  );
  const filled = first!.cells.filter((cell) => cell !== '');
  const hasDistinctHeadings = first!.cells[0] === '' && new Set(filled).size === filled.length;
  return hasDistinctHeadings || 2 * recurring.length < filled.length;
}

export const holdsMarks = (body: Row[], column: number): boolean =>
  body.every(({ cells }) => markOf(cells[column]!) !== undefined);

/** The first column if it tells the rows apart; or one that is headed as names; or the only text among crosses. */
function nameColumnOf(headings: string[], body: Row[]): number {
  const columns = [...headings.keys()];
  const distinctShare = (column: number): number => new Set(body.map(({ cells }) => cells[column])).size / body.length;
  const isDistinct = (column: number): boolean => distinctShare(column) >= LEAST_DISTINCT;
  const texts = columns.filter((column) => !holdsMarks(body, column));
  if (headings[0] === '' && isDistinct(0)) return 0;
  if (texts.length === 1 && (texts[0] === 0 ? distinctShare(0) > 0.5 : isDistinct(texts[0]!))) return texts[0]!;
  const headed = columns.find(
    (column) => (headings[column] === '' || NAME_HEADING.test(headings[column]!)) && isDistinct(column),
  );
  if (texts[0] === 0 && isDistinct(0)) return 0;
  return headed ?? (headings[0] === '' ? 0 : NONE);
}
