import * as vscode from 'vscode';
import { onEditPause } from './pause';
import type { Services } from './services';

/** Calls back when the file that a view shows has changed. The server tells of models, whose includes it knows. */
export function onSourceChange(
  services: Services,
  shownUri: () => string | undefined,
  listener: () => void,
): vscode.Disposable {
  return vscode.Disposable.from(
    services.onDidAnalyze((uri) => uri === shownUri() && listener()),
    onEditPause(({ uri }) => uri.toString() === shownUri() && !services.models.has(uri.toString()), listener),
  );
}
