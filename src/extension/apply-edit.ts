import * as vscode from 'vscode';
import type { VersionedEdit } from '../protocol/location';
import { asPlainText } from './commands';
import { toRange } from './ranges';

/** Whether this is the text that the edits were made for. Without a version, that was the file on disk, as UTF-8. */
function isAsPlanned(document: vscode.TextDocument, version: number | null): boolean {
  if (version !== null) return document.version === version;
  return !document.isDirty && (document.encoding.startsWith('utf8') || !/\P{ASCII}/u.test(document.getText()));
}

/** With `preview`, the edit goes through the refactor preview, where the user may decline it. */
export async function applyVersionedEdit(
  { documentChanges }: VersionedEdit,
  preview?: { label: string },
): Promise<boolean> {
  const documents = await Promise.all(
    documentChanges.map(({ textDocument }) => vscode.workspace.openTextDocument(vscode.Uri.parse(textDocument.uri))),
  );
  // Nothing is awaited from here to `applyEdit`, which ties the edit to the versions that it then sees.
  const edit = new vscode.WorkspaceEdit();
  for (const [index, { textDocument, edits }] of documentChanges.entries()) {
    const document = documents[index]!;
    if (!isAsPlanned(document, textDocument.version)) {
      const name = vscode.workspace.asRelativePath(document.uri);
      void vscode.window.showWarningMessage(
        asPlainText(`${name} changed in the meantime, so nothing was edited. Try again.`),
      );
      return false;
    }
    const metadata = preview && { label: preview.label, needsConfirmation: true };
    for (const { range, newText } of edits) edit.replace(document.uri, toRange(range), newText, metadata);
  }
  const applied = await vscode.workspace.applyEdit(edit, { isRefactoring: false });
  if (!applied && !preview)
    void vscode.window.showWarningMessage('The editor refused the edit: the file is read-only, or has just changed.');
  return applied;
}
