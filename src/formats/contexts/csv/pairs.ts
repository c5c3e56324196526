import { Context } from '../../../fca/context';
import { getOrCreate } from '../../../support/collections';
import { countOf } from '../../../support/wording';
import { baseName, type ContextFile, loneContext } from '../context-file';
import type { Lines } from '../lines';
import { cellSpans, type Row } from './grid';

/** One object and one attribute a line. Either may be empty, to name one that has no cross. */
export function readPairs(lines: Lines, rows: Row[], hasHeader: boolean): ContextFile {
  const { line, cells } = rows[0]!;
  if (cells.length !== 2)
    throw lines.error(line, `A pair has 2 cells, but this row has ${countOf(cells.length, 'cell')}.`);
  const objects = new Map<string, { row: Row; crosses: number[] }>();
  const attributes = new Map<string, { row: Row; index: number }>();
  for (const row of rows.slice(hasHeader ? 1 : 0)) {
    const [objectName, attributeName] = row.cells;
    const object = objectName && getOrCreate(objects, objectName, () => ({ row, crosses: [] }));
    const attribute = attributeName && getOrCreate(attributes, attributeName, () => ({ row, index: attributes.size }));
    if (object && attribute) object.crosses.push(attribute.index);
  }
  const crosses = Array.from(objects.values(), (object) => object.crosses);
  const context = Context.fromRows(baseName(lines.file.uri), [...objects.keys()], [...attributes.keys()], crosses);
  return loneContext(hasHeader ? 'csv-headed-pairs' : 'csv-pairs', context, () => ({
    objects: Array.from(objects.values(), ({ row }) => cellSpans(lines, row)[0]!),
    attributes: Array.from(attributes.values(), ({ row }) => cellSpans(lines, row)[1]!),
  }));
}
