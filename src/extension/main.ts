import * as vscode from 'vscode';
import { applyVersionedEdit } from './apply-edit';
import { whenModelAppears } from './model-presence';
import { ServerConnection } from './server-connection';
import type { Services } from './services';

const FEATURES = ['hints', 'suggestions', 'lattice', 'neighbors', 'stability', 'history', 'trace'];

let server: ServerConnection | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const log = vscode.window.createOutputChannel('ClassLift', { log: true });
  const connection = (server = new ServerConnection(context, log));
  const services: Services = {
    context,
    log,
    request: (request, params, controls) => connection.request(request, params, controls),
    onDidAnalyze: connection.onDidAnalyze,
    models: connection.models,
    applyEdit: applyVersionedEdit,
    didChangeStore: () => connection.didChangeStore(),
  };
  for (const name of FEATURES) {
    try {
      ((await import(`./${name}/index.ts`)) as { activate(services: Services): void }).activate(services);
    } catch (error) {
      log.error(`${name}: ${(error as Error).stack}`);
    }
  }
  context.subscriptions.push(
    log,
    whenModelAppears(() => connection.startInBackground()),
    vscode.workspace.onDidGrantWorkspaceTrust(() => connection.restartIfRunning()),
    vscode.commands.registerCommand('classlift.restartServer', () => connection.restart()),
    vscode.commands.registerCommand('classlift.showLog', () => log.show()),
  );
}

export function deactivate(): Promise<void> | undefined {
  return server?.stop();
}
