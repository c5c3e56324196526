import type { ContextEditor } from '../edits';
import { markOf } from '../marks';
import { appendRows, cellSpans, nameCell, removeRows } from './cells';
import type { Grid, Row } from './grid';

/** For a cross table whose first column names the objects. */
export function tableEditor(grid: Grid): ContextEditor {
  const [header, ...body] = grid.rows as [Row, ...Row[]];
  const marks = body.flatMap(({ cells }) => cells.slice(1));
  const [blank = '', cross = 'x'] = [false, true].map((isCross) => marks.find((mark) => markOf(mark) === isCross));
  const signOf = (isCross: boolean): string => {
    const sign = isCross ? cross : blank;
    return sign.includes(grid.separator) ? `"${sign}"` : sign;
  };

  return {
    add(side, name, crosses) {
      if (side === 'objects') {
        const signs = header.cells.slice(1).map((_, attribute) => signOf(crosses.has(attribute)));
        return [appendRows(grid, [[nameCell(grid, name), ...signs]])];
      }
      return grid.rows.map((row, index) => {
        const last = cellSpans(grid, row).at(-1)!;
        const cell = row === header ? nameCell(grid, name) : signOf(crosses.has(index - 1));
        return { ...last, start: last.end, text: grid.separator + cell };
      });
    },
    remove(side, indices) {
      if (side === 'objects')
        return removeRows(
          grid,
          body.filter((_, object) => indices.has(object)),
        );
      return grid.rows.flatMap((row) =>
        cellSpans(grid, row)
          .filter((_, column) => indices.has(column - 1))
          .map((cell) => ({ ...cell, start: cell.start - 1, text: '' })),
      );
    },
    rename(side, index, name) {
      const cell = side === 'objects' ? cellSpans(grid, body[index]!)[0]! : cellSpans(grid, header)[index + 1]!;
      return [{ ...cell, text: nameCell(grid, name) }];
    },
    cross: (object, attribute) => [{ ...cellSpans(grid, body[object]!)[attribute + 1]!, text: signOf(true) }],
  };
}
