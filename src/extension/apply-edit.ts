import * as vscode from 'vscode';
import type { VersionedEdit } from '../protocol/location';
import { asPlainText } from './commands';
import { toRange } from './ranges';

/** Why this is not the text that the edits were made for. Without a version, that was the file on disk, as UTF-8. */
function mismatch(document: vscode.TextDocument, version: number | null): string | undefined {
  const name = vscode.workspace.asRelativePath(document.uri);
  if (version === null ? document.isDirty : document.version !== version)
    return `${name} changed in the meantime, so nothing was edited. Try again.`;
  if (version === null && !document.encoding.startsWith('utf8') && /\P{ASCII}/u.test(document.getText()))
    return `${name} is UTF-8, but the editor reads it as ${document.encoding}, so nothing was edited. Reopen it with the encoding UTF-8 and try again.`;
  return undefined;
}

/**
 * The editor's form of the edit, or else a message that says why it would land in the wrong places. Hand it to the
 * editor at once, which ties it to the versions that it then sees.
 */
export async function toWorkspaceEdit(
  { documentChanges }: VersionedEdit,
  metadata?: vscode.WorkspaceEditEntryMetadata,
): Promise<vscode.WorkspaceEdit | string> {
  const documents = await Promise.all(
    documentChanges.map(({ textDocument }) => vscode.workspace.openTextDocument(vscode.Uri.parse(textDocument.uri))),
  );
  const edit = new vscode.WorkspaceEdit();
  for (const [index, { textDocument, edits }] of documentChanges.entries()) {
    const document = documents[index]!;
    const refusal = mismatch(document, textDocument.version);
    if (refusal) return asPlainText(refusal);
    for (const { range, newText } of edits) edit.replace(document.uri, toRange(range), newText, metadata);
  }
  return edit;
}

/** With `preview`, the edit goes through the refactor preview, where the user may decline it. */
export async function applyVersionedEdit(planned: VersionedEdit, preview?: { label: string }): Promise<boolean> {
  const edit = await toWorkspaceEdit(planned, preview && { label: preview.label, needsConfirmation: true });
  if (typeof edit === 'string') {
    void vscode.window.showWarningMessage(edit);
    return false;
  }
  const applied = await vscode.workspace.applyEdit(edit, { isRefactoring: false });
  if (!applied && !preview)
    void vscode.window.showWarningMessage('The editor refused the edit: the file is read-only, or has just changed.');
  return applied;
}
