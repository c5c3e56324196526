import { Context } from '../../../fca/context';
import { IndexListsBuilder } from '../../../fca/sets/index-lists';
import { compareText, groupBy } from '../../../support/collections';
import { baseName, loneContext, type Reading } from '../context-file';
import { type Lines, quoted } from '../lines';
import { CROSS_SIGN, markOf } from '../marks';
import { nameSpans } from './cells';
import type { Grid, Row } from './grid';
import { tableEditor } from './table-editor';

const MISSING = /^(|\?|NA|N\/A|#N\/A|NULL|NaN)$/;

/** A header, then one object a row. A column is one attribute if it holds crosses, or else one for each value. */
export function readColumns(grid: Grid, isCrossTable: boolean): Reading {
  const { lines, rows } = grid;
  const [header, ...body] = rows as [Row, ...Row[]];
  const hasNames = namesObjects(header, body, isCrossTable);
  const attributes: { name: string; column: number }[] = [];
  const columns = new IndexListsBuilder();
  for (let column = hasNames ? 1 : 0; column < header.cells.length; column++) {
    const heading = header.cells[column] || `column ${column + 1}`;
    const isBinary = isCrossTable || body.every(({ cells }) => cells[column] === '' || CROSS_SIGN.test(cells[column]!));
    const scale = isBinary ? [[heading, crossesIn(lines, body, column)] as const] : nominalScale(heading, body, column);
    for (const [name, objects] of scale) {
      attributes.push({ name, column });
      for (const object of objects) columns.add(object);
      columns.endList();
    }
  }
  const objects = body.map(({ cells }, index) => (hasNames ? cells[0]! : `${index + 1}`));
  const names = attributes.map(({ name }) => name);
  const context = new Context(baseName(lines.file.uri), objects, names, { columns: columns.build() });
  return {
    format: isCrossTable ? 'csv-table' : 'csv-values',
    family: loneContext(context),
    spans() {
      const headings = nameSpans(grid, header);
      return {
        objects: body.map((row) => nameSpans(grid, row)[0]!),
        attributes: attributes.map(({ column }) => headings[column]!),
      };
    },
    editor: isCrossTable && hasNames ? () => tableEditor(grid) : undefined,
  };
}

/** Whether the first column names the objects, rather than describing them. */
function namesObjects(header: Row, body: Row[], isCrossTable: boolean): boolean {
  if (header.cells[0] === '') return true;
  const values = body.map(({ cells }) => cells[0]!);
  const distinct = new Set(values).size;
  if (values.every((value) => markOf(value) !== undefined)) return distinct === body.length;
  // Real lists of names have a few repeats.
  return isCrossTable || distinct >= 0.9 * body.length;
}

function crossesIn(lines: Lines, body: Row[], column: number): number[] {
  const objects: number[] = [];
  body.forEach(({ line, cells }, object) => {
    const mark = markOf(cells[column]!);
    if (mark) objects.push(object);
    if (mark !== undefined) return;
    throw lines.error(line, `${quoted(cells[column]!)} in column ${column + 1} is neither a cross nor a blank.`);
  });
  return objects;
}

function nominalScale(heading: string, body: Row[], column: number): [string, number[]][] {
  return [...groupBy(body.keys(), (object) => body[object]!.cells[column]!)]
    .filter(([value]) => !MISSING.test(value))
    .sort(([a], [b]) => compareText(a, b))
    .map(([value, objects]) => [`${heading}=${value}`, objects]);
}
