import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { type AnalysisSummary, DID_ANALYZE } from '../protocol/hints';
import { type Envelope, PROGRESS, type ProgressNotice, type Request } from '../protocol/request';
import { countOf } from '../support/wording';
import type { RequestControls } from './services';

/** The language server as the extension sees it. The child process starts on first use. */
export class ServerConnection {
  readonly models = new Map<string, AnalysisSummary>();
  private readonly analyzed = new vscode.EventEmitter<string>();
  readonly onDidAnalyze = this.analyzed.event;
  private readonly progressListeners = new Map<number, RequestControls['onProgress']>();
  private lastProgressToken = 0;
  private client?: Promise<LanguageClient>;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  async request<Params, Result>(
    { method }: Request<Params, Result>,
    params: Params,
    controls: RequestControls = {},
  ): Promise<Result> {
    const { token, onProgress } = controls;
    const envelope: Envelope = { params, progressToken: onProgress && ++this.lastProgressToken };
    if (envelope.progressToken) this.progressListeners.set(envelope.progressToken, onProgress);
    try {
      const client = await this.started();
      return await (token
        ? client.sendRequest<Result>(method, envelope, token)
        : client.sendRequest<Result>(method, envelope));
    } catch (error) {
      throw token?.isCancellationRequested ? new vscode.CancellationError() : error;
    } finally {
      this.progressListeners.delete(envelope.progressToken ?? 0);
    }
  }

  startInBackground(): void {
    this.started().catch((error) => this.log.error(error));
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.started();
  }

  async restartIfRunning(): Promise<void> {
    if (this.client) await this.restart();
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    await client?.then((running) => running.dispose()).catch((error) => this.log.warn(String(error)));
  }

  private started(): Promise<LanguageClient> {
    return (this.client ??= this.start());
  }

  private async start(): Promise<LanguageClient> {
    const { createClient } = await import('./language-client');
    const client = createClient(this.context, this.log);
    client.onNotification(PROGRESS, ({ progressToken, ...progress }: ProgressNotice) =>
      this.progressListeners.get(progressToken)?.(progress),
    );
    client.onNotification(DID_ANALYZE, (summary: AnalysisSummary) => this.record(summary));
    await client.start();
    return client;
  }

  private record(summary: AnalysisSummary): void {
    const { uri, classes, suggestions, ms } = summary;
    if (classes) {
      this.models.set(uri, summary);
      const counts = `${countOf(classes, 'class', 'classes')}, ${countOf(suggestions, 'hint')}`;
      this.log.debug(`${vscode.workspace.asRelativePath(vscode.Uri.parse(uri))}: ${counts} in ${Math.round(ms)} ms`);
    } else if (!this.models.delete(uri)) return;
    this.analyzed.fire(uri);
  }
}
