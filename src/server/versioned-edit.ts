import type { VersionedEdit } from '../protocol/location';
import { groupBy } from '../support/collections';
import type { TextEdit } from '../support/text';
import type { Workspace } from '../workspace/workspace';

/** Edits that touch become one, which is one row in the refactor preview. */
function joined(edits: TextEdit[]): TextEdit[] {
  const result: TextEdit[] = [];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const last = result.at(-1);
    if (last?.end === edit.start) Object.assign(last, { end: edit.end, text: last.text + edit.text });
    else result.push({ ...edit });
  }
  return result;
}

/** Edits of the workspace's current text, in the form that an editor applies. */
export function versionedEdit(workspace: Workspace, edits: readonly TextEdit[]): VersionedEdit {
  const documentChanges = [...groupBy(edits, (edit) => edit.uri)].map(([uri, own]) => {
    const version = workspace.buffers.get(uri)?.version ?? null;
    return {
      textDocument: { uri, version },
      edits: joined(own).map((edit) => ({ range: workspace.locate(edit).range, newText: edit.text })),
      diskText: version === null ? workspace.positions(uri).text : undefined,
    };
  });
  return { documentChanges };
}
