import type { TextEdit } from '../../support/text';
import type { Declared } from './cross-rows';
import type { ContextEditor, Side } from './edits';
import type { Lines } from './lines';

/** The lines that hold each part of a `.cxt` file. */
interface CxtLayout {
  counts: Record<Side, Declared>;
  names: Record<Side, number[]>;
  rows: number[];
}

export function cxtEditor(lines: Lines, { counts, names, rows }: CxtLayout): ContextEditor {
  const crossSign = rows.map((line) => /[Xx1]/.exec(lines.texts[line]!)?.[0]).find(Boolean) ?? 'X';
  const signOf = (isCross: boolean): string => (isCross ? crossSign : crossSign === '1' ? '0' : '.');
  const replaceLine = (line: number, text: string): TextEdit => ({ ...lines.span(line), text });
  const recount = (side: Side, by: number): TextEdit => replaceLine(counts[side].line, `${counts[side].count + by}`);
  const replaceCells = (line: number, columns: ReadonlySet<number>, text: string): TextEdit[] => {
    const { uri, start } = lines.span(line);
    const cells = [...lines.texts[line]!.matchAll(/\S/g)].filter((_, column) => columns.has(column));
    return cells.map(({ index }) => ({ uri, start: start + index, end: start + index + 1, text }));
  };

  return {
    add(side, name, crosses) {
      const naming = [recount(side, 1), lines.insertAfter(names[side].at(-1)!, [name])];
      if (side === 'objects') {
        const row = names.attributes.map((_, attribute) => signOf(crosses.has(attribute))).join('');
        return [...naming, lines.insertAfter(rows.at(-1)!, [row])];
      }
      const ends = rows.map((line) => lines.span(line));
      return [...naming, ...ends.map((row, object) => ({ ...row, start: row.end, text: signOf(crosses.has(object)) }))];
    },
    remove(side, indices) {
      const chosen = (all: number[]): number[] => all.filter((_, index) => indices.has(index));
      const crosses =
        side === 'objects' ? lines.remove(chosen(rows)) : rows.flatMap((line) => replaceCells(line, indices, ''));
      return [recount(side, -indices.size), ...lines.remove(chosen(names[side])), ...crosses];
    },
    rename: (side, index, name) => [replaceLine(names[side][index]!, name)],
    cross: (object, attribute) => replaceCells(rows[object]!, new Set([attribute]), crossSign),
  };
}
