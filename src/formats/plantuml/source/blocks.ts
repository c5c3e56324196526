import type { Span } from '../../../support/text';
import type { IncludedFile } from '../../format';

/** The text of one diagram. */
export interface Block {
  file: IncludedFile;
  /** With the lines that open and close it. */
  span: Span;
  /** The lines between them. */
  start: number;
  end: number;
  /** What precedes every line, such as ` * ` in a source comment or `> ` in a quotation. */
  margin: string;
  /** `uml` for `@startuml`. */
  type: string;
  id?: string;
  closed: boolean;
}

const DELIMITER = /^\uFEFF?([^\w~\r\n]*)[@\\](start|end)([A-Za-z]*)([^\r\n]*)(?:\r\n?|\n)?/gm;

/** The `@start…` to `@end…` blocks in a stretch of a file. */
export function findBlocks(file: IncludedFile, start = 0, end = file.text.length): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const match of file.text.slice(start, end).matchAll(DELIMITER)) {
    const [whole, margin = '', delimiter, type = '', rest = ''] = match;
    const at = start + match.index;
    if (delimiter === 'start') {
      // As in PlantUML, a second start abandons the first.
      const id = /^\(id=(\w+)/.exec(rest)?.[1];
      const span = { uri: file.uri, start: at, end };
      open = { file, span, start: at + whole.length, end, margin, type: type.toLowerCase(), id, closed: false };
    } else if (open && ['', open.margin.trim()].includes(margin.trim())) {
      blocks.push({ ...open, span: { ...open.span, end: at + whole.trimEnd().length }, end: at, closed: true });
      open = undefined;
    }
  }
  return open ? [...blocks, open] : blocks;
}

/** A diagram's text that has no `@startuml` of its own. */
export function bareBlock(file: IncludedFile, start = 0, end = file.text.length, margin = ''): Block {
  return { file, span: { uri: file.uri, start, end }, start, end, margin, type: 'uml', closed: true };
}
