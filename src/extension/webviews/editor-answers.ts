import * as vscode from 'vscode';
import type { Location } from '../../protocol/location';
import {
  commandRequest,
  copyRequest,
  editRequest,
  type Export,
  revealRequest,
  saveRequest,
} from '../../protocol/webview';
import { asPlainText } from '../commands';
import { toRange } from '../ranges';
import type { Services } from '../services';
import { visibleEditorOf } from '../visible-editor';
import { type Answer, answer } from './answer';

/** Whether it worked. If not, the user is told why, so that no view has to. */
async function succeeds(work: Thenable<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    void vscode.window.showErrorMessage(asPlainText((error as Error).message));
    return false;
  }
}

/** The column that shows the file already, or else one where it won't cover a view. */
function columnFor(uri: string): vscode.ViewColumn {
  const editor = visibleEditorOf(uri) ?? vscode.window.visibleTextEditors[0];
  if (editor?.viewColumn) return editor.viewColumn;
  const viewIsActive = vscode.window.tabGroups.activeTabGroup.activeTab?.input instanceof vscode.TabInputWebview;
  return viewIsActive ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
}

async function reveal({ uri, range, focus }: Location & { focus?: boolean }): Promise<undefined> {
  const options = { selection: toRange(range), viewColumn: columnFor(uri), preserveFocus: !focus };
  await succeeds(vscode.window.showTextDocument(vscode.Uri.parse(uri), options));
}

/** Asks where to save the export and writes it there. False if the user backs out, or it fails. */
export async function saveExport({ fileName, near, content, encoding }: Export): Promise<boolean> {
  const folder = near ? vscode.Uri.joinPath(vscode.Uri.parse(near), '..') : vscode.workspace.workspaceFolders?.[0]?.uri;
  const extension = fileName.slice(fileName.lastIndexOf('.') + 1);
  const target = await vscode.window.showSaveDialog({
    defaultUri: folder?.scheme === 'untitled' ? undefined : folder && vscode.Uri.joinPath(folder, fileName),
    filters: { [extension.toUpperCase()]: [extension] },
    title: `Export ${fileName}`,
  });
  return target !== undefined && succeeds(vscode.workspace.fs.writeFile(target, Buffer.from(content, encoding)));
}

/** What every view may ask of the editor. */
export function editorAnswers(services: Services, allowedCommands: readonly string[]): Answer[] {
  return [
    answer(revealRequest, reveal),
    answer(saveRequest, saveExport),
    answer(editRequest, ({ edit, preview }) => services.applyEdit(edit, preview)),
    answer(copyRequest, async ({ text }) => void (await vscode.env.clipboard.writeText(text))),
    answer(commandRequest, ({ command, args }) => {
      if (!allowedCommands.includes(command)) throw new Error(`This view may not run the command ${command}.`);
      return vscode.commands.executeCommand(command, ...args);
    }),
  ];
}
