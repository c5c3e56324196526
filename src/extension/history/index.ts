import type * as vscode from 'vscode';
import { showHistoryEvent } from '../../protocol/history';
import { fileName } from '../../support/file-name';
import { registerCommand } from '../commands';
import { currentEditor } from '../current-editor';
import type { Services } from '../services';
import { ViewHost } from '../webviews/view-host';

export function activate(services: Services): void {
  const view = new ViewHost(services, {
    bundle: 'history',
    title: 'Model History',
    features: ['history'],
    subjectEvent: showHistoryEvent,
  });
  registerCommand(services, 'classlift.showHistory', (given?: vscode.Uri) => {
    const uri = (given ?? currentEditor()?.document.uri)?.toString();
    if (!uri) throw new Error('Open a class model first.');
    view.open(uri, `History of ${fileName(uri)}`);
  });
}
