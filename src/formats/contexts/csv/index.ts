import type { SourceFile } from '../../format';
import type { CsvLayout, Reading } from '../context-file';
import { Lines, quoted } from '../lines';
import { CROSS_SIGN, markOf } from '../marks';
import { readColumns } from './columns';
import { readGrid, type Row } from './grid';
import { readPairs } from './pairs';

const OBJECT_HEADING =
  /^(objects?|objekt|objet|gegenstand|entity|item|name|id|class|subject|source)([ _]?(name|id))?$/i;
const ATTRIBUTE_HEADING = /^(attributes?|attribut|merkmal|features?|property|tag|value|target)([ _]?(name|id))?$/i;

export function readCsv(file: SourceFile, given?: CsvLayout): Reading {
  const grid = readGrid(new Lines(file));
  const { layout, assumption } = given ? { layout: given } : guessLayout(grid.rows);
  const isPairs = layout === 'pairs' || layout === 'headed-pairs';
  return {
    ...(isPairs ? readPairs(grid, layout === 'headed-pairs') : readColumns(grid, layout === 'table')),
    assumption,
  };
}

function guessLayout(rows: Row[]): { layout: CsvLayout; assumption?: string } {
  const [first, ...body] = rows as [Row, ...Row[]];
  if (first.cells.length > 2) return { layout: isCrossTable(body) ? 'table' : 'values' };
  const [object, attribute] = first.cells as [string, string];
  const hasDistinctObjects = new Set(body.map((row) => row.cells[0])).size === body.length;
  const isOneColumnTable =
    hasDistinctObjects && markOf(attribute) === undefined && body.length > 0 && isCrossTable(body);
  if (isOneColumnTable) return { layout: 'table' };
  if (object === '') return { layout: 'values' };
  if (OBJECT_HEADING.test(object) && ATTRIBUTE_HEADING.test(attribute)) return { layout: 'headed-pairs' };
  if (body.some(({ cells }) => cells[0] === object || cells[1] === attribute)) return { layout: 'pairs' };
  const doubt = `Nothing else names ${quoted(object)} or ${quoted(attribute)}, so line ${first.line + 1} is read as`;
  const hasRepeats = !hasDistinctObjects || new Set(body.map((row) => row.cells[1])).size < body.length;
  if (hasRepeats) return { layout: 'headed-pairs', assumption: `${doubt} a header.` };
  return { layout: 'pairs', assumption: `${doubt} a pair, like the other lines.` };
}

/** Nothing but marks; or so many crosses that any other cell must be a slip, which the reader then reports. */
function isCrossTable(body: Row[]): boolean {
  let [crosses, others] = [0, 0];
  const columnsWithOthers = new Map<number, number>();
  for (const { cells } of body) {
    for (let column = 1; column < cells.length; column++) {
      if (markOf(cells[column]!) === undefined) {
        others++;
        columnsWithOthers.set(column, (columnsWithOthers.get(column) ?? 0) + 1);
      } else if (cells[column] !== '' && CROSS_SIGN.test(cells[column]!)) crosses++;
    }
  }
  const hasValueColumn = [...columnsWithOthers.values()].some((count) => 2 * count > body.length);
  return others === 0 || (crosses > 4 * others && !hasValueColumn);
}
