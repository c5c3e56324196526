import * as vscode from 'vscode';
import { showHistoryEvent } from '../../protocol/history';
import { registerCommand } from '../commands';
import type { Services } from '../services';
import { ViewHost } from '../webviews/view-host';

export function activate(services: Services): void {
  const view = new ViewHost(services, { bundle: 'history', title: 'Model History', features: ['history'] });
  registerCommand(services, 'classlift.showHistory', (given?: vscode.Uri) => {
    if (!vscode.workspace.isTrusted) throw new Error('The history runs git, so it is off in an untrusted workspace.');
    const uri = given ?? (vscode.window.activeTextEditor ?? vscode.window.visibleTextEditors[0])?.document.uri;
    if (!uri) throw new Error('Open a class model first.');
    const name = uri.path.slice(uri.path.lastIndexOf('/') + 1);
    view.send(showHistoryEvent, { uri: uri.toString(), name });
    view.showPanel(vscode.ViewColumn.Beside, `History of ${name}`);
  });
}
