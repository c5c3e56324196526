import { printPieces } from './terminal';

/** Prints an object whose last field is a list, an item a line, so that it may be longer than any one string. */
export function printJsonList<Item>(
  fields: object,
  listName: string,
  items: readonly Item[],
  toJson: (item: Item) => unknown,
): Promise<void> {
  function* pieces(): Generator<string> {
    yield `${JSON.stringify({ ...fields, [listName]: [] }).slice(0, -']}'.length)}\n`;
    for (const [index, item] of items.entries())
      yield `${JSON.stringify(toJson(item))}${index + 1 < items.length ? ',' : ''}\n`;
    yield ']}\n';
  }
  return printPieces(pieces());
}
