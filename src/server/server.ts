import {
  type Connection,
  createConnection,
  type InitializeParams,
  type InitializeResult,
  type Registration,
  RegistrationRequest,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { version } from '../../package.json';
import { DID_CHANGE_STORE } from '../protocol/hints';
import { type Envelope, PROGRESS, type Progress, type ProgressNotice } from '../protocol/request';
import { EditorState } from './editor-state';
import { answerFeatures, declareFeatures } from './language-features';
import { LiveHints } from './live-hints';
import { Workers } from './workers';

/** The notifications that we have to ask for, where the client can send them. */
function subscriptions({ capabilities: { workspace } }: InitializeParams): Registration[] {
  const wanted = [
    ['didChangeWatchedFiles', { watchers: [{ globPattern: '**/*' }] }],
    ['didChangeConfiguration', {}],
  ] as const;
  return wanted
    .filter(([id]) => workspace?.[id]?.dynamicRegistration)
    .map(([id, registerOptions]) => ({ id, method: `workspace/${id}`, registerOptions }));
}

function answerOwnRequests(connection: Connection, workers: Workers): void {
  connection.onRequest((method, envelope, token) => {
    const { params, progressToken } = (envelope ?? {}) as Envelope;
    const onProgress = ({ message, fraction }: Progress): void => {
      if (progressToken === undefined) return;
      void connection.sendNotification(PROGRESS, { message, fraction, progressToken } satisfies ProgressNotice);
    };
    return workers.run({ method }, params, { token, onProgress });
  });
}

export function serve(connection: Connection): void {
  const state = new EditorState(connection);
  const workers = new Workers(state, (text) => connection.console.error(text));
  const hints = new LiveHints(connection, state, workers);
  answerOwnRequests(connection, workers);
  connection.onNotification(DID_CHANGE_STORE, () => hints.refreshAll());

  connection.onInitialize((client): InitializeResult => {
    const { capabilities, later } = declareFeatures(client);
    const refresh = (): void => void state.refresh(client).then(() => hints.refreshAll());
    answerFeatures(connection, client, hints, workers);
    connection.onDidChangeConfiguration(refresh);
    connection.onInitialized(() => {
      connection.console.info(`The language server is running as process ${process.pid}.`);
      if (client.capabilities.workspace?.workspaceFolders) connection.workspace.onDidChangeWorkspaceFolders(refresh);
      const registrations = [...later, ...subscriptions(client)];
      if (registrations.length) {
        connection
          .sendRequest(RegistrationRequest.type, { registrations })
          .catch((error) => connection.console.warn(String(error)));
      }
      refresh();
    });
    return {
      serverInfo: { name: 'ClassLift', version },
      capabilities: {
        ...capabilities,
        textDocumentSync: TextDocumentSyncKind.Incremental,
        workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
      },
    };
  });
  connection.listen();
}

export function serveStreams(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): void {
  serve(createConnection(input, output));
}
