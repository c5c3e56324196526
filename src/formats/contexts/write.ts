import type { Context } from '../../fca/context';
import type { IndexLists } from '../../fca/sets/index-lists';
import type { Family } from '../../rca/family';
import { InputError } from '../../support/input-error';
import { countOf } from '../../support/wording';

/** Both formats spell out every empty cell. */
const MAX_CELLS = 400_000_000;

function checkSize(cells: number): void {
  if (cells <= MAX_CELLS) return;
  throw new InputError(`The tables would have ${countOf(cells, 'cell')}; the limit is ${countOf(MAX_CELLS, 'cell')}.`);
}

/** Other tools go by name, so each is made distinct, and free of what the format can't hold. */
function writable(names: readonly string[], forbidden: RegExp): string[] {
  const repeats = new Map<string, number>();
  return names.map((original) => {
    const base = original.trim().replace(forbidden, '_') || '_';
    let name = base;
    while (repeats.has(name)) name = `${base}#${repeats.set(base, repeats.get(base)! + 1).get(base)}`;
    repeats.set(name, 1);
    return name;
  });
}

function rowText(rows: IndexLists, row: number, width: number, cross: string, blank: string): string {
  let text = '';
  let written = 0;
  for (const column of rows.at(row)) {
    text += blank.repeat(column - written) + cross;
    written = column + 1;
  }
  return text + blank.repeat(width - written);
}

export function toCxt({ name, objects, attributes, rows }: Context): string {
  checkSize(objects.length * attributes.length);
  const [title, objectNames, attributeNames] = [[name], objects, attributes].map((names) =>
    writable(names, /[\r\n]+/g),
  );
  const table = objects.map((_, row) => rowText(rows, row, attributes.length, 'X', '.'));
  return ['B', title, objects.length, attributes.length, '', objectNames, attributeNames, table, ''].flat().join('\n');
}

export function toRcft({ contexts, relations }: Family): string {
  const sizes = [
    ...contexts.map((context) => context.objectCount * context.attributeCount),
    ...relations.map(({ source, target }) => contexts[source]!.objectCount * contexts[target]!.objectCount),
  ];
  checkSize(sizes.reduce((sum, size) => sum + size, 0));
  const cellNames = (names: readonly string[]): string[] => writable(names, /[|\r\n]+/g);
  const headings = (parts: { name: string }[]): string[] =>
    writable(
      parts.map(({ name }) => name),
      /\s+/g,
    );
  const [contextNames, relationNames] = [headings(contexts), headings(relations)];
  const objects = contexts.map((context) => cellNames(context.objects));
  const blocks = [
    ...contexts.map(({ attributes, rows }, index) => [
      `FormalContext ${contextNames[index]}`,
      ...barTable(objects[index]!, cellNames(attributes), rows),
    ]),
    ...relations.map(({ source, target, scaling, links }, index) => [
      `RelationalContext ${relationNames[index]}`,
      `source ${contextNames[source]}`,
      `target ${contextNames[target]}`,
      `scaling ${scaling}`,
      ...barTable(objects[source]!, objects[target]!, links),
    ]),
  ];
  return blocks.map((lines) => `${lines.join('\n')}\n`).join('\n');
}

const barTable = (rowNames: string[], columnNames: string[], rows: IndexLists): string[] => [
  `||${columnNames.map((name) => `${name}|`).join('')}`,
  ...rowNames.map((name, row) => `|${name}|${rowText(rows, row, columnNames.length, 'x|', '|')}`),
];
