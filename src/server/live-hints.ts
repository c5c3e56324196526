import { type CancellationToken, type Connection, FileChangeType, type FileEvent } from 'vscode-languageserver';
import { type AnalysisSummary, DID_ANALYZE } from '../protocol/hints';
import { unique } from '../support/collections';
import { formatByName, STORE_FILE } from '../support/file-kinds';
import { contains, isOnDisk, normalUri } from '../workspace/disk';
import { walkFiles, walkPart } from '../workspace/walk';
import type { EditorState } from './editor-state';
import { failedDiagnosis } from './features/hints/diagnostics';
import { HintBoard } from './hint-board';
import { diagnose } from './requests';
import { Scheduler } from './scheduler';
import type { Workers } from './workers';

const hasModelName = (name: string): boolean => formatByName(name) !== undefined;

/** Keeps the diagnostics of every model up to date: open ones as they are typed, closed ones in the background. */
export class LiveHints {
  readonly board: HintBoard;
  private readonly scheduler = new Scheduler((uri, token) => this.analyze(uri, token));
  private onDisk = new Set<string>();
  /** Looks at the disk run in the order of their events. */
  private looking: Promise<void> = Promise.resolve();

  constructor(
    private readonly connection: Connection,
    private readonly state: EditorState,
    private readonly workers: Workers,
  ) {
    this.board = new HintBoard((uri, diagnostics) => {
      const document = state.documents.get(uri);
      void connection.sendDiagnostics({ uri: document?.uri ?? uri, version: document?.version, diagnostics });
    });
    state.onDidChangeDocument((uri) => this.scheduler.soon(this.modelsOf(uri)));
    connection.onDidChangeWatchedFiles(({ changes }) => this.look(() => this.follow(changes)));
  }

  /** The file itself if it is a model, then the models that include it. */
  modelsOf(uri: string): string[] {
    return unique([...(this.isModel(uri) ? [uri] : []), ...this.board.modelsUsing(uri)]);
  }

  /** For when the folders, the settings or the dismissals have changed. */
  refreshAll(): void {
    this.scheduler.later([...this.state.documents.keys()].filter((uri) => this.isModel(uri)));
    this.look(async () => {
      const before = this.onDisk;
      this.onDisk = new Set((await Promise.all(this.folders().map((uri) => walkFiles(uri, hasModelName)))).flat());
      this.scheduler.later([...before, ...this.onDisk].filter((uri) => !this.state.documents.has(uri)));
    });
  }

  private look(step: () => Promise<void>): void {
    this.looking = this.looking.then(step).catch((error) => this.connection.console.error(String(error)));
  }

  private folders(): string[] {
    return this.state.setup.folders.map(({ uri }) => uri).filter(isOnDisk);
  }

  private isModel(uri: string): boolean {
    const document = this.state.documents.get(uri);
    if (!document) return this.onDisk.has(uri);
    return hasModelName(uri) || (document.languageId === 'plantuml' && document.getText().includes('@startuml'));
  }

  private async follow(events: FileEvent[]): Promise<void> {
    for (const event of events) {
      const uri = normalUri(event.uri);
      // An editor reports a folder that is moved or removed, but not the files in it.
      const mayBeFolder = event.type !== FileChangeType.Changed && !this.board.modelsUsing(uri).length;
      const stale = mayBeFolder ? this.board.modelsUsingAnyIn(uri) : this.board.modelsUsing(uri);
      const root = this.folders().find((folder) => contains(folder, uri));
      if (event.type === FileChangeType.Deleted) {
        const gone = this.onDisk.has(uri) ? [uri] : [...this.onDisk].filter((model) => contains(uri, model));
        for (const model of gone) this.onDisk.delete(model);
      } else if (root && (mayBeFolder || hasModelName(uri))) {
        for (const model of await walkPart(root, uri, hasModelName)) {
          this.onDisk.add(model);
          stale.push(model);
        }
      }
      // The text of an open document comes from the editor, so saving it changes nothing.
      if (!this.state.documents.has(uri)) this.scheduler.later(stale);
    }
    if (events.some(({ uri }) => uri.endsWith(`/${STORE_FILE}`) || uri.endsWith('/.gitignore'))) this.refreshAll();
  }

  private async analyze(uri: string, token: CancellationToken): Promise<void> {
    if (!this.isModel(uri) && !this.board.has(uri)) return;
    const diagnosis = this.isModel(uri)
      ? await this.workers.run(diagnose, { uri }, { token }).catch((error: Error) => failedDiagnosis(uri, error))
      : undefined;
    if (token.isCancellationRequested) return;
    this.board.update(uri, diagnosis);
    const summary: AnalysisSummary = diagnosis?.summary ?? { uri, classes: 0, suggestions: 0, complete: true, ms: 0 };
    void this.connection.sendNotification(DID_ANALYZE, summary);
  }
}
