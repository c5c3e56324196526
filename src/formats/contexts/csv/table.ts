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
const COUNTER_HEADING = /^(|#|id|index|n[or]\.?)$/i;
const TOTAL = /^(grand )?(totals?|sum|summe|gesamt|count):?$/i;
/** Real lists of names have a few repeats. */
const LEAST_DISTINCT = 0.9;

export function tableOf(grid: Grid): Table {
  const { lines, rows } = grid;
  const header = isHeader(rows) ? rows[0] : undefined;
  const body = rows.slice(header ? 1 : 0);
  if (body.length === 0) throw lines.error(header!.line, 'The table has a header, but no rows.');
  const headings = rows[0]!.cells.map((cell, column) => (header ? cell : `column ${column + 1}`));
  const assumptions = header
    ? []
    : [`Line ${body[0]!.line + 1} is like the others, so it is read as an object, not as a header.`];
  for (let footer; (footer = footerOf(body));) {
    const { line, cells } = body.pop()!;
    assumptions.push(`Line ${line + 1}, ${quoted(cells[0]!)}, is read as ${footer}, not as an object.`);
  }
  const counted = header && hasCounter(headings, body);
  const nameColumn = counted ? 1 : nameColumnOf(headings, body);
  const dataColumns = [...headings.keys()].filter((column) => column !== nameColumn).slice(counted ? 1 : 0);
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

/** What the last row is, if it is no object. */
function footerOf(body: Row[]): string | undefined {
  const [name, ...values] = body.at(-1)!.cells;
  if (body.length < 2) return undefined;
  if (TOTAL.test(name!) && values.every((cell) => /^[\d.,]*$/.test(cell))) return 'a row of sums';
  if (values.some(Boolean)) return undefined;
  // Only the one empty row in a table sets a note apart; with several, they divide groups of objects.
  const firstApart = body.findIndex(({ line }, row) => row > 0 && line > body[row - 1]!.lastLine + 1);
  return firstApart > 1 && firstApart === body.length - 1 ? 'a note below the table' : undefined;
}

/** Whether the first column only numbers the rows, as in a data frame or a database, and the second names them. */
function hasCounter(headings: string[], body: Row[]): boolean {
  const start = Number(body[0]!.cells[0] !== '0');
  if (headings.length < 3 || !COUNTER_HEADING.test(headings[0]!)) return false;
  if (!body.every(({ cells }, row) => cells[0] === `${start + row}`)) return false;
  if (holdsMarks(body, 1) || new Set(body.map(({ cells }) => cells[1])).size < body.length) return false;
  return NAME_HEADING.test(headings[1]!) || headings.every((_, column) => column < 2 || holdsMarks(body, column));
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
