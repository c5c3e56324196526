import * as vscode from 'vscode';
import {
  LanguageClient,
  type MessageSignature,
  RevealOutputChannelOn,
  TransportKind,
} from 'vscode-languageclient/node';
import type { InitializationOptions } from '../protocol/hints';

class Client extends LanguageClient {
  /** A hover or an outline that fails is for the log. A rename still shows its reason, as it throws on. */
  override handleFailedRequest<T>(
    type: MessageSignature,
    token: vscode.CancellationToken | undefined,
    error: unknown,
    fallback: T,
  ): T {
    return super.handleFailedRequest(type, token, error, fallback, false);
  }
}

/** The client restarts a server that dies, unless it does so five times in three minutes. */
export function createClient(context: vscode.ExtensionContext, log: vscode.LogOutputChannel): LanguageClient {
  const schemes = new Set([
    'file',
    'untitled',
    ...(vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.scheme),
  ]);
  return new Client(
    'classlift',
    'ClassLift',
    { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc },
    {
      documentSelector: [...schemes].map((scheme) => ({ scheme })),
      diagnosticCollectionName: 'classlift',
      outputChannel: log,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      initializationOptions: (): InitializationOptions => ({
        isExtension: true,
        trusted: vscode.workspace.isTrusted,
      }),
    },
  );
}
