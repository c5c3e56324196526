import { type IndexLists, IndexListsBuilder } from '../../fca/sets/index-lists';
import { countOf } from '../../support/wording';
import { type Lines, quoted } from './lines';

/** A count in a file's header, with the line that it stands on. */
export interface Declared {
  count: number;
  line: number;
}

export function declaredAt(lines: Lines, line: number | undefined): Declared | undefined {
  const text = lines.texts[line ?? -1] ?? '';
  return /^\d+$/.test(text) ? { count: Number(text), line: line! } : undefined;
}

const [CROSS, SMALL_CROSS, ONE, DOT, ZERO, SPACE, TAB] = Array.from('Xx1.0 \t', (sign) => sign.charCodeAt(0));

/** Rows that have one character for each attribute, as `.cxt` and `.slf` write them. */
export function readCrossRows(lines: Lines, rows: number[], attributes: Declared, signs: string): IndexLists {
  const builder = new IndexListsBuilder();
  for (const line of rows) {
    const text = lines.texts[line]!;
    let cells = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === DOT || code === ZERO) cells++;
      else if (code === CROSS || code === SMALL_CROSS || code === ONE) builder.add(cells++);
      else if (code !== SPACE && code !== TAB) {
        throw lines.error(line, `A row may hold only ${signs}, but this one has ${quoted(text[at]!)}.`);
      }
    }
    if (cells !== attributes.count) {
      const declared = `line ${attributes.line + 1} declares ${countOf(attributes.count, 'attribute')}`;
      throw lines.error(line, `This row has ${countOf(cells, 'cell')}, but ${declared}.`);
    }
    builder.endList();
  }
  return builder.build();
}

export function wrongCount(lines: Lines, declared: Declared, noun: string, found: string): Error {
  return lines.error(declared.line, `This line declares ${countOf(declared.count, noun)}, but ${found}.`);
}
