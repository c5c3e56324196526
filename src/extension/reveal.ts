import * as vscode from 'vscode';
import type { Location } from '../protocol/location';
import { toRange } from './ranges';
import { visibleEditorOf } from './visible-editor';

/** The column that shows the file already, or else one where it won't cover a view. */
function columnFor(uri: string): vscode.ViewColumn {
  const editor = visibleEditorOf(uri) ?? vscode.window.visibleTextEditors[0];
  if (editor?.viewColumn) return editor.viewColumn;
  const viewIsActive = vscode.window.tabGroups.activeTabGroup.activeTab?.input instanceof vscode.TabInputWebview;
  return viewIsActive ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
}

/** Shows a place in an editor, which takes the keyboard only with `focus`. */
export function reveal({ uri, range, focus }: Location & { focus?: boolean }): Thenable<unknown> {
  const options = { selection: toRange(range), viewColumn: columnFor(uri), preserveFocus: !focus };
  return vscode.window.showTextDocument(vscode.Uri.parse(uri), options);
}
