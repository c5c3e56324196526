import * as vscode from 'vscode';
import { folderEvent, openRequest, watchRequest } from '../../protocol/trace';
import { registerCommand } from '../commands';
import type { Services } from '../services';
import { answer } from '../webviews/answer';
import { ViewHost } from '../webviews/view-host';
import { showCounterparts } from './counterparts';
import { openBesideView } from './open';
import { watchFolder } from './watch';

const NO_FOLDER = 'Open a folder first: the matrix links the documents and the code in it.';

async function chooseFolder(near?: vscode.Uri): Promise<vscode.WorkspaceFolder | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (!folders.length) throw new Error(NO_FOLDER);
  const folder = (near && vscode.workspace.getWorkspaceFolder(near)) ?? (folders.length === 1 ? folders[0] : undefined);
  return folder ?? vscode.window.showWorkspaceFolderPick({ placeHolder: 'The folder to trace' });
}

export function activate(services: Services): void {
  let title: string | undefined;
  const showView = (): void => view.showPanel(vscode.ViewColumn.Active, title);
  const view: ViewHost = new ViewHost(services, {
    bundle: 'trace',
    title: 'Traceability',
    features: ['trace'],
    commands: ['workbench.action.openWorkspaceSettings'],
    answers: [
      answer(openRequest, async ({ places }) => {
        await openBesideView(places);
        // A column that is new takes the keyboard, whatever it is told.
        showView();
        return undefined;
      }),
      answer(watchRequest, ({ root }, { token }) => watchFolder(root, () => view.send(folderEvent, { root }), token!)),
    ],
  });

  registerCommand(services, 'classlift.showMatrix', async (near?: vscode.Uri) => {
    const folder = await chooseFolder(near);
    if (!folder) return;
    // The editor's context menu stays clear of the other two commands until tracing is in use.
    await vscode.commands.executeCommand('setContext', 'classlift.tracing', true);
    view.send(folderEvent, { root: folder.uri.toString() });
    title = vscode.workspace.workspaceFolders!.length > 1 ? `Traceability: ${folder.name}` : undefined;
    showView();
  });
  registerCommand(services, 'classlift.showLinkedCode', () => showCounterparts(services, 'document'));
  registerCommand(services, 'classlift.showLinkedProcesses', () => showCounterparts(services, 'module'));
}
