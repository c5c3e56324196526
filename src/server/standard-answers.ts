import * as lsp from 'vscode-languageserver';
import { COMMANDS, type FixRef } from '../protocol/hints';
import type { Request } from '../protocol/request';
import { normalUri } from '../workspace/disk';
import type { Client } from './client';
import { actionsFor, editFor, hoverFor, symbolsFor } from './dialect';
import * as requests from './requests';
import type { Session } from './session';

export type Answer = [method: string, (session: Session, params: never, token: lsp.CancellationToken) => unknown];

function answer<Params, Result>(
  { method }: lsp.RequestType<Params, Result, unknown>,
  run: (session: Session, params: Params, token: lsp.CancellationToken) => Promise<Result>,
): Answer {
  return [method, run];
}

/** Hands a request to the worker, with the models that its document belongs to. Null if there are none. */
async function ask<Params extends requests.InFile, Result>(
  session: Session,
  request: Request<Params, Result>,
  { textDocument, ...rest }: { textDocument: lsp.TextDocumentIdentifier } & Omit<Params, keyof requests.InFile>,
  token: lsp.CancellationToken,
  { reachesFar = false } = {},
): Promise<Result | null> {
  const uri = normalUri(textDocument.uri);
  const models = session.hints.modelsOf(uri);
  if (!models.length) return null;
  const params = { ...rest, uri, models, connected: models } as unknown as Params;
  return session.workers.run(request, reachesFar ? session.addConnected(params, models) : params, { token });
}

/** VS Code's client drops the versions of an action's edit, so there a command plans the fix when it is chosen. */
function carrierFor(client: Client): requests.ActionQuery['carrier'] {
  if (client.isExtension || !client.takesActionLiterals) return 'command';
  return client.resolvesEdits ? 'data' : 'edit';
}

async function applyFix(session: Session, fix: FixRef, token: lsp.CancellationToken): Promise<void> {
  const { client, connection, state } = session;
  const failure = (message: string): Error => new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, message);
  if (!client.appliesEdits) throw failure('This editor takes no edits from a language server.');
  const { title, edit } = await session.prepareFix(fix, token);
  const outcome = await connection.workspace.applyEdit({ label: title, edit: editFor(client, state.asSpelled(edit)) });
  if (!outcome.applied) throw failure(`The editor refused the edit. ${outcome.failureReason ?? ''}`.trim());
}

export const STANDARD_ANSWERS: Answer[] = [
  answer(lsp.CodeActionRequest.type, async (session, { textDocument, range, context: { only } }, token) => {
    const { client, state } = session;
    if (only && !only.some((kind) => kind === lsp.CodeActionKind.QuickFix || kind === lsp.CodeActionKind.Empty))
      return null;
    const carrier = carrierFor(client);
    const query = {
      textDocument,
      range,
      carrier,
      showsDisabled: client.showsDisabledActions,
      hasLattice: client.isExtension,
    };
    const actions = await ask(session, requests.codeActions, query, token, { reachesFar: carrier === 'edit' });
    return actions && actionsFor(client, state.asSpelled(actions));
  }),
  answer(lsp.CodeActionResolveRequest.type, async (session, action, token) => {
    if (!action.data) return action;
    const { edit } = await session.prepareFix(action.data, token);
    return { ...action, edit: editFor(session.client, session.state.asSpelled(edit)) };
  }),
  answer(lsp.ExecuteCommandRequest.type, async (session, { command, arguments: given }, token) => {
    const target = given?.[0];
    const isWhole = typeof target?.uri === 'string' && typeof target.id === 'string';
    if (isWhole && command === COMMANDS.applyFix) await applyFix(session, target, token);
    else if (isWhole && command === COMMANDS.dismiss) await session.dismiss(target);
    else
      throw new lsp.ResponseError(lsp.ErrorCodes.InvalidParams, `There is no command ${command} with these arguments.`);
    return null;
  }),
  answer(lsp.DocumentSymbolRequest.type, async (session, params, token) => {
    const symbols = await ask(session, requests.outline, params, token);
    return symbols && symbolsFor(session.client, params.textDocument.uri, symbols);
  }),
  answer(lsp.HoverRequest.type, async (session, params, token) => {
    const hover = await ask(session, requests.hover, params, token);
    return hover && hoverFor(session.client, hover);
  }),
  answer(lsp.CompletionRequest.type, (session, params, token) => {
    // The key that asks for completions has also started an analysis, which they need not wait for.
    session.hints.scheduler.interrupt();
    return ask(session, requests.completion, params, token);
  }),
  answer(lsp.DefinitionRequest.type, async (session, params, token) =>
    session.state.asSpelled(await ask(session, requests.definition, params, token)),
  ),
  answer(lsp.ReferencesRequest.type, async (session, params, token) => {
    const query = { ...params, withDeclarations: params.context.includeDeclaration };
    return session.state.asSpelled(await ask(session, requests.references, query, token, { reachesFar: true }));
  }),
  answer(lsp.PrepareRenameRequest.type, (session, params, token) =>
    ask(session, requests.prepareRename, params, token),
  ),
  answer(lsp.RenameRequest.type, async (session, params, token) => {
    const edit = await ask(session, requests.rename, params, token, { reachesFar: true });
    return edit && editFor(session.client, session.state.asSpelled(edit));
  }),
];
