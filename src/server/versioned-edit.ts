import type { VersionedEdit } from '../protocol/location';
import { groupBy } from '../support/collections';
import type { TextEdit } from '../support/text';
import type { Workspace } from '../workspace/workspace';

/** Edits of the workspace's current text, in the form that an editor applies. */
export function versionedEdit(workspace: Workspace, edits: readonly TextEdit[]): VersionedEdit {
  const inOrder = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
  return {
    documentChanges: [...groupBy(inOrder, (edit) => edit.uri)].map(([uri, own]) => ({
      textDocument: { uri, version: workspace.buffers.get(uri)?.version ?? null },
      edits: own.map((edit) => ({ range: workspace.locate(edit).range, newText: edit.text })),
    })),
  };
}
