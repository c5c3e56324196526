import { type Connection, Emitter, type InitializeParams, TextDocuments } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { InitializationOptions } from '../protocol/hints';
import { normalUri } from '../workspace/disk';
import type { Settings, WorkspaceSetup } from '../workspace/workspace';
import type { StateChanges } from './worker/messages';

function flatten(name: string, value: unknown): [string, unknown][] {
  if (value?.constructor !== Object) return [[name, value]];
  return Object.entries(value as object).flatMap(([key, inner]) => flatten(`${name}.${key}`, inner));
}

/** What the editor has told us: its open documents, folders and settings. */
export class EditorState {
  /** By normalized URI. */
  readonly documents = new Map<string, TextDocument>();
  setup: WorkspaceSetup = { folders: [], settings: {}, trusted: true };
  /** Settles when `setup` is up to date. */
  ready: Promise<void> = Promise.resolve();
  private readonly changed = new Emitter<string>();
  /** A document was opened, edited or closed. */
  readonly onDidChangeDocument = this.changed.event;

  constructor(private readonly connection: Connection) {
    const open = new TextDocuments(TextDocument);
    open.onDidChangeContent(({ document }) => {
      this.documents.set(normalUri(document.uri), document);
      this.changed.fire(normalUri(document.uri));
    });
    open.onDidClose(({ document }) => {
      this.documents.delete(normalUri(document.uri));
      this.changed.fire(normalUri(document.uri));
    });
    open.listen(connection);
  }

  /** Asks the editor for its folders and settings again. */
  refresh(client: InitializeParams): Promise<void> {
    return (this.ready = this.ready.then(async () => {
      const known = client.workspaceFolders ?? (client.rootUri ? [{ uri: client.rootUri }] : []);
      const asked = client.capabilities.workspace?.workspaceFolders && this.connection.workspace.getWorkspaceFolders();
      const folders = (asked && (await asked.catch(() => known))) || known;
      const settingsOf = async (scopeUri?: string): Promise<Settings> =>
        client.capabilities.workspace?.configuration ? this.fetchSettings(scopeUri) : {};
      this.setup = {
        folders: await Promise.all(
          folders.map(async ({ uri }) => ({ uri: normalUri(uri), settings: await settingsOf(uri) })),
        ),
        settings: await settingsOf(),
        trusted: (client.initializationOptions as InitializationOptions | undefined)?.trusted ?? true,
      };
    }));
  }

  /** Each call of the function returned gives what has changed since the call before. */
  follow(): () => StateChanges {
    let sentSetup: WorkspaceSetup | undefined;
    const sent = new Map<string, { document: TextDocument; version: number }>();
    return () => {
      const changes: StateChanges = { setup: sentSetup === this.setup ? undefined : this.setup, buffers: [] };
      sentSetup = this.setup;
      for (const uri of sent.keys()) if (!this.documents.has(uri) && sent.delete(uri)) changes.buffers.push([uri]);
      for (const [uri, document] of this.documents) {
        const { version } = document;
        if (sent.get(uri)?.document === document && sent.get(uri)?.version === version) continue;
        sent.set(uri, { document, version });
        changes.buffers.push([uri, { text: document.getText(), version }]);
      }
      return changes;
    };
  }

  private async fetchSettings(scopeUri?: string): Promise<Settings> {
    const sections = ['classlift', 'plantuml'];
    const items = sections.map((section) => ({ section, scopeUri }));
    const values: unknown[] = await this.connection.workspace.getConfiguration(items).catch(() => []);
    return Object.fromEntries(sections.flatMap((section, index) => flatten(section, values?.[index])));
  }
}
