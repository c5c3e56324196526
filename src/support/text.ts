/** A stretch of a file, in UTF-16 offsets into its text. */
export interface Span {
  uri: string;
  start: number;
  end: number;
}

export interface TextEdit extends Span {
  text: string;
}

export interface Problem {
  severity: 'error' | 'warning' | 'information';
  message: string;
  span: Span;
}

/** Whether a cursor is in a span, or at one of its ends. */
export const covers = (span: Span | undefined, uri: string, offset: number): boolean =>
  span?.uri === uri && span.start <= offset && offset <= span.end;

/** Applies edits that don't overlap. Insertions at one offset keep their order and precede a replacement there. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let offset = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < offset) throw new Error(`Edits overlap at offset ${edit.start} of ${edit.uri}`);
    result += text.slice(offset, edit.start) + edit.text;
    offset = edit.end;
  }
  return result + text.slice(offset);
}
