import {
  type ClientCapabilities,
  type Connection,
  ErrorCodes,
  type InitializeResult,
  RegistrationRequest,
  ResponseError,
} from 'vscode-languageserver';
import { version } from '../../package.json';
import type { Envelope } from '../protocol/request';
import { capabilitiesFor, registrationsFor } from './capabilities';
import { describeClient } from './client';
import { answerOwn } from './own-answers';
import { Session } from './session';
import { STANDARD_ANSWERS } from './standard-answers';

/** What the protocol lets a server do only once the client has its answer to `initialize`. */
function begin({ connection, client, state }: Session, capabilities: ClientCapabilities): void {
  connection.console.info(`ClassLift ${version} is running as process ${process.pid}.`);
  if (client.reportsFolders) connection.workspace.onDidChangeWorkspaceFolders((event) => state.changeFolders(event));
  const registrations = registrationsFor(client, capabilities);
  if (registrations.length) {
    connection
      .sendRequest(RegistrationRequest.type, { registrations })
      .catch((error) => connection.console.warn(String(error)));
  }
  state.refresh();
}

/** Takes a connection through the protocol's life cycle: initialize, requests, shutdown. */
export function serve(connection: Connection): void {
  const answers = new Map(STANDARD_ANSWERS);
  let session: Session | undefined;
  let isShutDown = false;

  function running(): Session {
    if (!session) throw new ResponseError(ErrorCodes.ServerNotInitialized, 'The server is not initialized.');
    if (isShutDown) throw new ResponseError(ErrorCodes.InvalidRequest, 'The server has shut down.');
    return session;
  }

  connection.onInitialize((params): InitializeResult => {
    if (session) throw new ResponseError(ErrorCodes.InvalidRequest, 'The server is already initialized.');
    session = new Session(connection, describeClient(params));
    connection.onInitialized(() => begin(running(), params.capabilities));
    return { serverInfo: { name: 'ClassLift', version }, capabilities: capabilitiesFor(session.client) };
  });
  connection.onRequest((method, params, token) => {
    const standard = answers.get(method);
    if (standard) return standard(running(), params as never, token);
    return answerOwn(running(), method, (params ?? {}) as Envelope, token);
  });
  connection.onShutdown(() => {
    running().hints.scheduler.stop();
    isShutDown = true;
  });
  connection.listen();
}
