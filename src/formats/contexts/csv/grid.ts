import { dsvFormat } from 'd3-dsv';
import { countOf } from '../../../support/wording';
import { LINE_BREAK, type Lines } from '../lines';

export interface Row {
  line: number;
  /** A quoted cell may hold line breaks. */
  lastLine: number;
  /** Trimmed. */
  cells: string[];
  /** A header whose empty first cell is left out of the file, as R and conexp-clj write it. */
  lacksCorner?: boolean;
}

/** The table in a CSV file, without what spreadsheets put around it: titles, empty rows and empty columns. */
export interface Grid {
  lines: Lines;
  separator: string;
  /** The titles and comments above the table. */
  notes: Row[];
  /** At least one, and all of one length. */
  rows: Row[];
  /** Which of the file's columns each column is. */
  columns: number[];
}

export const QUOTED_CELL = '"[^"]*(?:""[^"]*)*"';
const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 50_000;

const isFilled = (cell: string): boolean => cell !== '';

export function readGrid(lines: Lines): Grid {
  // An accent may be saved with its letter or after it, and both must spell one name.
  const text = lines.file.text.replace(/^\uFEFF/, '').normalize();
  const declared = /^"?sep=([\t;,|])/i.exec(text)?.[1];
  const separator = declared ?? likeliestSeparator(text);
  const notes = parse(text, separator).slice(declared ? 1 : 0);
  const rows = notes.splice(noteCount(notes));
  const [first, ...rest] = rows;
  if (first && isOneCellShort(first, rest)) Object.assign(first, { cells: ['', ...first.cells], lacksCorner: true });
  const isUsed: boolean[] = [];
  for (const { cells } of rows) cells.forEach((cell, column) => (isUsed[column] ||= isFilled(cell)));
  const columns = [...isUsed.keys()].filter((column) => isUsed[column]);
  if (!first || columns.length < 2) {
    throw lines.error(
      first?.line ?? 0,
      'Expected a table of at least two columns, separated by commas, semicolons or tabs.',
    );
  }
  const short = rows.find((row) => row.cells.length <= columns.at(-1)!);
  const odd = short && (rest.find((row) => row.cells.length !== first.cells.length) ?? short);
  if (odd) {
    const cells = countOf(odd.cells.length, 'cell');
    throw lines.error(odd.line, `This row has ${cells}, but line ${first.line + 1} has ${first.cells.length}.`);
  }
  for (const row of rows)
    if (row.cells.length > columns.length) row.cells = columns.map((column) => row.cells[column]!);
  return { lines, separator, notes, rows, columns };
}

/** Rows that merely end in a separator don't count. */
const isOneCellShort = ({ cells }: Row, rest: Row[]): boolean =>
  isFilled(cells[0]!) &&
  rest.every((row) => row.cells.length === cells.length + 1) &&
  rest.some((row) => isFilled(row.cells.at(-1)!));

/** The rows that are not empty. */
function parse(text: string, separator: string): Row[] {
  let next = 0;
  // People type spaces around separators, also next to a quote.
  const padded = new RegExp(`(?<=^|[${separator}]) *(${QUOTED_CELL}) *`, 'gm');
  const unpadded = /" | "/.test(text) ? text.replace(padded, '$1') : text;
  return dsvFormat(separator).parseRows(unpadded, (raw): Row | undefined => {
    const line = next++;
    const cells = raw.map((cell) => {
      if (cell.includes('\n') || cell.includes('\r')) next += cell.match(LINE_BREAK)!.length;
      return cell.trim();
    });
    return cells.some(isFilled) ? { line, lastLine: next - 1, cells } : undefined;
  });
}

/** The one that splits the most rows into the same number of cells; of those, into the most cells. */
function likeliestSeparator(text: string): string {
  const ratings = SEPARATORS.map((separator) => {
    const rows = parse(text.slice(0, SAMPLE_LENGTH), separator);
    const width = usualWidth(rows);
    return { separator, width, agreeing: width > 1 ? rows.filter((row) => row.cells.length === width).length : 0 };
  });
  return ratings.sort((a, b) => b.agreeing - a.agreeing || b.width - a.width)[0]!.separator;
}

function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** Above the table, a row with nothing but a first cell is a title, and one that starts with # is a comment. */
function noteCount(rows: Row[]): number {
  const width = usualWidth(rows);
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(isFilled)), Infinity);
  const isNote = ({ cells }: Row): boolean =>
    !cells.slice(margin + 1).some(isFilled) || (cells[0]!.startsWith('#') && cells.length !== width);
  const first = rows.findIndex((row) => !isNote(row));
  return Math.max(0, first);
}
