import * as vscode from 'vscode';

const AFTER_SAVE_MS = 100;
const AFTER_TYPING_MS = 600;
const NEVER_TRACED = /\/(\.git|node_modules)\//;

/** Calls back when files, unsaved text or trace settings in the folder have changed, until the token is cancelled. */
export function watchFolder(root: string, onChange: () => void, token: vscode.CancellationToken): Promise<never> {
  const folder = vscode.Uri.parse(root);
  const mayMatter = (uri: vscode.Uri): boolean => uri.scheme === folder.scheme && !NEVER_TRACED.test(uri.path);
  let afterSave: NodeJS.Timeout | undefined;
  let afterTyping: NodeJS.Timeout | undefined;
  // Further changes don't put this off, or a log that is written all the time would keep the matrix from refreshing.
  const changed = (uri: vscode.Uri): void => {
    if (!mayMatter(uri)) return;
    afterSave ??= setTimeout(() => {
      afterSave = undefined;
      onChange();
    }, AFTER_SAVE_MS);
  };
  const typed = (): void => {
    clearTimeout(afterTyping);
    afterTyping = setTimeout(onChange, AFTER_TYPING_MS);
  };
  const files = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, '**/*'));
  const subscriptions = vscode.Disposable.from(
    files,
    files.onDidCreate(changed),
    files.onDidChange(changed),
    files.onDidDelete(changed),
    vscode.workspace.onDidChangeTextDocument(({ document }) => mayMatter(document.uri) && typed()),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => changed(uri)),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('classlift.trace', folder)) typed();
    }),
  );
  return new Promise((_, reject) => {
    token.onCancellationRequested(() => {
      clearTimeout(afterSave);
      clearTimeout(afterTyping);
      subscriptions.dispose();
      reject(new vscode.CancellationError());
    });
  });
}
