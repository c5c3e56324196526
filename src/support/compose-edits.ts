import { applyEdits, type TextEdit } from './text';

const growth = ({ start, end, text }: TextEdit): number => text.length - (end - start);

/**
 * Edits of the original text that do what `first` and then `second` do. `between` is the text after `first`.
 * `first` is in order, as the result is, and no two of the result's edits touch.
 */
export function composeEdits(first: readonly TextEdit[], between: string, second: readonly TextEdit[]): TextEdit[] {
  let shift = 0;
  const stretches = [
    ...first.map((edit) => {
      const start = edit.start + shift;
      shift += growth(edit);
      return { uri: edit.uri, start, end: start + edit.text.length, grown: growth(edit), edit: undefined };
    }),
    ...second.map((edit) => ({ uri: edit.uri, start: edit.start, end: edit.end, grown: 0, edit })),
  ].sort((a, b) => a.start - b.start);

  const composed: TextEdit[] = [];
  shift = 0;
  for (let next = 0; next < stretches.length;) {
    const { uri, start } = stretches[next]!;
    const originalStart = start - shift;
    const later: TextEdit[] = [];
    let end = start;
    for (; next < stretches.length && stretches[next]!.start <= end; next++) {
      const { edit, grown, end: reach } = stretches[next]!;
      if (edit) later.push({ ...edit, start: edit.start - start, end: edit.end - start });
      shift += grown;
      end = Math.max(end, reach);
    }
    composed.push({ uri, start: originalStart, end: end - shift, text: applyEdits(between.slice(start, end), later) });
  }
  return composed;
}
