import * as vscode from 'vscode';
import { formatByName, globOf, mayHoldDiagram } from '../support/file-kinds';

const MODEL_FILES = globOf('plantuml', 'json', 'staruml', 'ecore');

function isModel(document: vscode.TextDocument): boolean {
  const format = formatByName(document.uri.path);
  if (format === 'markdown') return mayHoldDiagram(document.getText());
  return format !== undefined || document.languageId === 'plantuml';
}

/** Calls back once, as soon as the workspace has a model file or a model is opened. Until then no server runs. */
export function whenModelAppears(callback: () => void): vscode.Disposable {
  const search = new vscode.CancellationTokenSource();
  const watcher = vscode.workspace.createFileSystemWatcher(MODEL_FILES, false, true, true);
  const watching = vscode.Disposable.from(
    { dispose: () => search.cancel() },
    watcher,
    watcher.onDidCreate(found),
    vscode.workspace.onDidOpenTextDocument(consider),
    vscode.workspace.onDidChangeTextDocument(({ document }) => consider(document)),
    vscode.workspace.onDidChangeWorkspaceFolders(look),
  );

  function found(): void {
    if (search.token.isCancellationRequested) return;
    watching.dispose();
    callback();
  }

  function consider(document: vscode.TextDocument): void {
    if (isModel(document)) found();
  }

  async function look(): Promise<void> {
    const files = await vscode.workspace.findFiles(MODEL_FILES, '**/node_modules/**', 1, search.token);
    if (files.length) found();
  }

  // After activation has returned, since starting the server loads the language client.
  setTimeout(() => (vscode.workspace.textDocuments.some(isModel) ? found() : void look()));
  return watching;
}
