import { Context } from '../../../fca/context';
import { IndexListsBuilder } from '../../../fca/sets/index-lists';
import { compareText, groupBy } from '../../../support/collections';
import { baseName, loneContext, type Reading } from '../context-file';
import { quoted } from '../lines';
import { CROSS_SIGN, markOf, valueKey } from '../marks';
import { nameSpans } from './cells';
import type { Table } from './table';
import { tableEditor } from './table-editor';

type Scale = [name: string, objects: number[]][];

const MISSING = /^(|\?|NA|N\/A|n\/a|#N\/A|NULL|NaN)$/;

/** A column is one attribute if it holds crosses, or else one attribute for each of its values. */
export function readColumns(table: Table, isCrossTable: boolean): Reading {
  const { grid, header, body, nameColumn } = table;
  const attributes: { name: string; column: number }[] = [];
  const columns = new IndexListsBuilder();
  for (const column of table.dataColumns) {
    const isBinary = isCrossTable || body.every(({ cells }) => cells[column] === '' || CROSS_SIGN.test(cells[column]!));
    for (const [name, objects] of isBinary ? binaryScale(table, column) : nominalScale(table, column)) {
      attributes.push({ name, column });
      for (const object of objects) columns.add(object);
      columns.endList();
    }
  }
  const objects = body.map(({ cells }, index) => cells[nameColumn] ?? `${index + 1}`);
  const names = attributes.map(({ name }) => name);
  const isPlain = header && !header.lacksCorner && nameColumn === 0 && body.length === grid.rows.length - 1;
  return {
    family: loneContext(new Context(baseName(grid.lines.file.uri), objects, names, { columns: columns.build() })),
    spans() {
      const headings = nameSpans(grid, grid.rows[0]!);
      return {
        objects: body.map((row) => nameSpans(grid, row)[Math.max(0, nameColumn)]!),
        attributes: attributes.map(({ column }) => headings[column]!),
      };
    },
    editor: isCrossTable && isPlain ? () => tableEditor(grid) : undefined,
  };
}

function binaryScale({ grid, headings, body }: Table, column: number): Scale {
  const objects: number[] = [];
  body.forEach(({ line, cells }, object) => {
    const mark = markOf(cells[column]!);
    if (mark) objects.push(object);
    if (mark !== undefined) return;
    throw grid.lines.error(
      line,
      `${quoted(cells[column]!)} under ${quoted(headings[column]!)} is neither a cross nor a blank.`,
    );
  });
  return [[headings[column]!, objects]];
}

function nominalScale({ headings, body }: Table, column: number): Scale {
  const spellings = [...groupBy(body.keys(), (object) => body[object]!.cells[column]!)]
    .filter(([value]) => !MISSING.test(value))
    .sort(([a], [b]) => compareText(b, a));
  return Array.from(groupBy(spellings, ([value]) => valueKey(value)).values(), (same): Scale[number] => [
    `${headings[column]}=${same[0]![0]}`,
    same.flatMap(([, objects]) => objects),
  ]).reverse();
}
