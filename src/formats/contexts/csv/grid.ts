import { dsvFormat } from 'd3-dsv';
import type { Span } from '../../../support/text';
import { countOf } from '../../../support/wording';
import { LINE_BREAK, type Lines } from '../lines';

export interface Row {
  line: number;
  /** Trimmed. */
  cells: string[];
}

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 200_000;

const isBlank = (cell: string): boolean => cell === '';

/** The table in a CSV file, without what spreadsheets put around it: titles, empty rows and empty columns. */
export function readGrid(lines: Lines): Row[] {
  const text = lines.file.text.replace(/^\uFEFF/, '');
  const declared = /^"?sep=(.)"?\r?$/im.exec(text.slice(0, 10))?.[1];
  const rows = parse(text, declared ?? likeliestSeparator(text)).slice(declared ? 1 : 0);
  const table = withoutEmptyColumns(withoutNotes(rows));
  const [first, ...rest] = table;
  if (!first || table.every((row) => row.cells.length < 2)) {
    throw lines.error(
      first?.line ?? 0,
      'Expected a table of at least two columns, separated by commas, semicolons or tabs.',
    );
  }
  // R leaves out the header's corner cell.
  if (rest.length > 1 && rest.every((row) => row.cells.length === first.cells.length + 1)) first.cells.unshift('');
  const width = first.cells.length;
  const odd = rest.find((row) => row.cells.length !== width);
  if (odd) {
    throw lines.error(
      odd.line,
      `This row has ${countOf(odd.cells.length, 'cell')}, but line ${first.line + 1} has ${width}.`,
    );
  }
  return table;
}

/** The rows that are not empty. */
function parse(text: string, separator: string): Row[] {
  let next = 0;
  const spaceBeforeQuote = new RegExp(`(?<=[${separator.replace(/[\\\]^]/, '\\$&')}]) +(?=")`, 'g');
  return dsvFormat(separator).parseRows(text.replace(spaceBeforeQuote, ''), (raw): Row | undefined => {
    const line = next++;
    const cells = raw.map((cell) => {
      if (cell.length > 1) next += cell.match(LINE_BREAK)?.length ?? 0;
      return cell.trim();
    });
    return cells.every(isBlank) ? undefined : { line, cells };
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
function withoutNotes(rows: Row[]): Row[] {
  const width = usualWidth(rows);
  const margin = rows.reduce(
    (least, { cells }) =>
      Math.min(
        least,
        cells.findIndex((cell) => cell !== ''),
      ),
    Infinity,
  );
  const isNote = ({ cells }: Row): boolean =>
    cells.slice(margin + 1).every(isBlank) || (cells[0]!.startsWith('#') && cells.length !== width);
  return rows.slice(
    Math.max(
      0,
      rows.findIndex((row) => !isNote(row)),
    ),
  );
}

function withoutEmptyColumns(rows: Row[]): Row[] {
  const isUsed: boolean[] = [];
  for (const { cells } of rows) cells.forEach((cell, column) => (isUsed[column] ||= cell !== ''));
  if (isUsed.every(Boolean)) return rows;
  return rows.map(({ line, cells }) => ({ line, cells: cells.filter((_, column) => isUsed[column]) }));
}

/** Where each of a row's cells stands, up to the one in `lastColumn`. */
export function cellSpans(lines: Lines, { line, cells }: Row, lastColumn = cells.length - 1): Span[] {
  const find = lines.scanner(line);
  return cells.slice(0, lastColumn + 1).map((cell) => find(cell.includes('"') ? cell.replaceAll('"', '""') : cell));
}
