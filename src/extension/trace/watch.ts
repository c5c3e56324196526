import * as vscode from 'vscode';

const AFTER_SAVE_MS = 100;
const AFTER_TYPING_MS = 600;
const NEVER_TRACED = /\/(\.git|node_modules)\//;

/** Calls back when files, unsaved text or trace settings in the folder have changed, until the token is cancelled. */
export function watchFolder(root: string, onChange: () => void, token: vscode.CancellationToken): Promise<never> {
  const folder = vscode.Uri.parse(root);
  let timer: NodeJS.Timeout | undefined;
  const schedule = (delay: number): void => {
    clearTimeout(timer);
    timer = setTimeout(onChange, delay);
  };
  const changed = (uri: vscode.Uri, delay = AFTER_SAVE_MS): void => {
    if (uri.scheme === folder.scheme && !NEVER_TRACED.test(uri.path)) schedule(delay);
  };
  const files = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, '**/*'));
  const subscriptions = vscode.Disposable.from(
    files,
    files.onDidCreate(changed),
    files.onDidChange(changed),
    files.onDidDelete(changed),
    vscode.workspace.onDidChangeTextDocument(({ document }) => changed(document.uri, AFTER_TYPING_MS)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => changed(uri)),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('classlift.trace', folder)) schedule(AFTER_TYPING_MS);
    }),
  );
  return new Promise((_, reject) => {
    token.onCancellationRequested(() => {
      clearTimeout(timer);
      subscriptions.dispose();
      reject(new vscode.CancellationError());
    });
  });
}
