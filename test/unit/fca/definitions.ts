import fc from 'fast-check';
import { Context } from '../../../src/fca/context';

/** A context as plain data: `rows[object]` lists attributes below `width`. */
export interface Table {
  width: number;
  rows: number[][];
}

export const range = (count) => [...Array(count).keys()];
export const isSubset = (a, b) => a.every((item) => b.includes(item));
export const intentOf = ({ width, rows }: Table, objects) =>
  range(width).filter((attribute) => objects.every((object) => rows[object].includes(attribute)));
export const extentOf = ({ rows }: Table, attributes) =>
  range(rows.length).filter((object) => isSubset(attributes, rows[object]));

const distinct = (sets) => [...new Map(sets.map((set) => [String(set), set])).values()] as number[][];

/** Every intersection of columns. */
function allExtents(table: Table) {
  let extents = [range(table.rows.length)];
  for (const attribute of range(table.width)) {
    const cut = extents.map((extent) => extent.filter((object) => table.rows[object].includes(attribute)));
    extents = distinct([...extents, ...cut]);
  }
  return extents;
}

const introducingExtents = (table: Table) =>
  distinct([...table.rows, ...range(table.width).map((attribute) => [attribute])].map((set) => extentOf(table, set)));

export const extentsOf = (table: Table, kind, minSupport = 0) =>
  (kind === 'aoc' ? introducingExtents(table) : allExtents(table)).filter((extent) => extent.length >= minSupport);

export function parentsOf(extent, extents) {
  const above = extents.filter((other) => other.length > extent.length && isSubset(extent, other));
  return above.filter((upper) => !above.some((other) => other.length < upper.length && isSubset(other, upper)));
}

export const sortedKeys = (sets) => Array.from(sets, String).sort();

export function contextOf({ width, rows }: Table, name = 'context') {
  const names = (prefix, count) => range(count).map((index) => prefix + index);
  return Context.fromRows(name, names('g', rows.length), names('m', width), rows);
}

/** Rows of any density, from empty to full. */
export const rowsOf = (height, width) =>
  fc.integer({ min: 0, max: 10 }).chain((density) => {
    const cells = fc.array(fc.noBias(fc.nat(9)), { minLength: width, maxLength: width });
    const row = cells.map((draws) => range(width).filter((attribute) => draws[attribute] < density));
    return fc.array(row, { minLength: height, maxLength: height });
  });

export const tables = (maxHeight, maxWidth) =>
  fc
    .tuple(fc.noBias(fc.nat(maxHeight)), fc.noBias(fc.nat(maxWidth)))
    .chain(([height, width]) => rowsOf(height, width).map((rows): Table => ({ width, rows })));
