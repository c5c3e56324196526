import {
  type CancellationToken,
  CodeActionKind,
  type Connection,
  type InitializeParams,
  LSPErrorCodes,
  type Registration,
  ResponseError,
  type ServerCapabilities,
  type TextDocumentIdentifier,
} from 'vscode-languageserver';
import {
  COMMANDS,
  dismissSuggestion,
  type FixRef,
  type InitializationOptions,
  type PreparedFix,
  type SuggestionRef,
} from '../protocol/hints';
import type { Envelope, Request } from '../protocol/request';
import { globOf } from '../support/file-kinds';
import { normalUri } from '../workspace/disk';
import type { LiveHints } from './live-hints';
import * as requests from './requests';
import type { Workers } from './workers';

const FEATURES = {
  codeAction: { codeActionKinds: [CodeActionKind.QuickFix], resolveProvider: true },
  documentSymbol: { label: 'ClassLift' },
  hover: {},
  completion: {},
  definition: {},
  references: {},
  rename: { prepareProvider: true },
};

const MODEL_DOCUMENTS = [
  { language: 'plantuml' },
  { pattern: globOf('plantuml', 'json', 'markdown', 'staruml', 'ecore') },
];

const hasOwnCommands = (client: InitializeParams): boolean =>
  (client.initializationOptions as InitializationOptions | undefined)?.clientCommands ?? false;

/**
 * The extension sends us every open document, since any may be an include or a traced file. So for it the features
 * are registered for models alone. Other editors choose the documents themselves, and get plain capabilities.
 */
export function declareFeatures(client: InitializeParams): { capabilities: ServerCapabilities; later: Registration[] } {
  const features = Object.entries(FEATURES);
  if (hasOwnCommands(client)) {
    const later = features.map(([id, options]) => ({
      id,
      method: `textDocument/${id}`,
      registerOptions: { ...options, documentSelector: MODEL_DOCUMENTS },
    }));
    return { capabilities: {}, later };
  }
  const providers = Object.fromEntries(features.map(([name, options]) => [`${name}Provider`, options]));
  return { capabilities: { ...providers, executeCommandProvider: { commands: [COMMANDS.dismiss] } }, later: [] };
}

/** Hands each standard request to the worker, with the models that the document belongs to. */
export function answerFeatures(
  connection: Connection,
  client: InitializeParams,
  hints: LiveHints,
  workers: Workers,
): void {
  function ask<Params extends requests.InFile, Result>(
    request: Request<Params, Result>,
    document: TextDocumentIdentifier,
    params: Omit<Params, keyof requests.InFile>,
    token: CancellationToken,
  ): Promise<Result> | null {
    const uri = normalUri(document.uri);
    const models = hints.modelsOf(uri);
    const connected = hints.board.connectedTo(models);
    return models.length ? workers.run(request, { ...params, uri, models, connected } as Params, { token }) : null;
  }

  const clientCommands = hasOwnCommands(client);
  const { disabledSupport: showsDisabled = false, resolveSupport } = client.capabilities.textDocument?.codeAction ?? {};
  const resolvesEdits = resolveSupport?.properties.includes('edit') ?? false;
  connection.onCodeAction(({ textDocument, range, context: { only } }, token) =>
    only && !only.some((kind) => CodeActionKind.QuickFix.startsWith(kind))
      ? null
      : ask(requests.codeActions, textDocument, { range, clientCommands, resolvesEdits, showsDisabled }, token),
  );
  const prepare = (fix: FixRef, token: CancellationToken): Promise<PreparedFix> =>
    ask(requests.prepareFixIn, fix, fix, token) ??
    Promise.reject(new ResponseError(LSPErrorCodes.RequestFailed, 'The model is gone. Nothing was edited.'));
  connection.onRequest(requests.prepareFixIn.method, ({ params }: Envelope, token) => prepare(params as FixRef, token));
  connection.onCodeActionResolve(async (action, token) =>
    action.data ? { ...action, edit: (await prepare(action.data, token)).edit } : action,
  );
  connection.onDocumentSymbol(({ textDocument }, token) => ask(requests.outline, textDocument, {}, token));
  connection.onHover(({ textDocument, position }, token) => ask(requests.hover, textDocument, { position }, token));
  connection.onCompletion(({ textDocument, position }, token) =>
    ask(requests.completion, textDocument, { position }, token),
  );
  connection.onDefinition(({ textDocument, position }, token) =>
    ask(requests.definition, textDocument, { position }, token),
  );
  connection.onPrepareRename(({ textDocument, position }, token) =>
    ask(requests.prepareRename, textDocument, { position }, token),
  );
  connection.onReferences(({ textDocument, position, context }, token) =>
    ask(requests.references, textDocument, { position, withDeclarations: context.includeDeclaration }, token),
  );
  connection.onRenameRequest(({ textDocument, position, newName }, token) =>
    ask(requests.rename, textDocument, { position, newName }, token),
  );
  connection.onExecuteCommand(async ({ arguments: [suggestion] = [] }) => {
    await workers.run(dismissSuggestion, suggestion as SuggestionRef);
    hints.refreshAll();
  });
}
