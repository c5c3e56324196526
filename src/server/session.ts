import type { CancellationToken, Connection } from 'vscode-languageserver';
import {
  DID_ANALYZE,
  dismissSuggestion,
  type FixRef,
  prepareFix,
  type PreparedFix,
  type SuggestionRef,
} from '../protocol/hints';
import { normalUri } from '../workspace/disk';
import type { Client } from './client';
import { EditorState } from './editor-state';
import { LiveHints } from './live-hints';
import { type Connected, withConnected } from './requests';
import { Workers } from './workers';

/** The parts of a server that has been initialized. */
export class Session {
  readonly state: EditorState;
  readonly workers: Workers;
  readonly hints: LiveHints;

  constructor(
    readonly connection: Connection,
    readonly client: Client,
  ) {
    this.state = new EditorState(connection, client);
    this.workers = new Workers(this.state, (text) => connection.console.error(text));
    this.hints = new LiveHints(connection, this.state, this.workers, (summary) => {
      if (client.isExtension) void connection.sendNotification(DID_ANALYZE, summary);
    });
  }

  /** Adds the models that an edit of `models` may reach, which the worker rereads before it hands the edit over. */
  async addConnected<Params>(params: Params, models: readonly string[]): Promise<Params & Connected> {
    return { ...params, connected: await this.hints.connectedTo(models) };
  }

  prepareFix(fix: FixRef, token: CancellationToken): Promise<PreparedFix> {
    const uri = normalUri(fix.uri);
    return this.workers.run(withConnected(prepareFix), this.addConnected({ ...fix, uri }, [uri]), { token });
  }

  /** The hints follow at once, as the editor's file watcher may be slow, or not cover the file. */
  async dismiss({ uri, id }: SuggestionRef): Promise<{ root: string }> {
    const stored = await this.workers.run(dismissSuggestion, { uri: normalUri(uri), id });
    this.hints.followDismissals(stored.root);
    return stored;
  }
}
