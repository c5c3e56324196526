import { type CancellationToken, CancellationTokenSource } from 'vscode-languageserver';

/** Long enough to join the edits of one keystroke or paste; a slower typist's edit just cancels the work. */
export const DEBOUNCE_MS = 30;

/** Decides which model to analyze next. What is being edited goes first, and interrupts whatever else is running. */
export class Scheduler {
  private readonly urgent = new Set<string>();
  private readonly waiting = new Set<string>();
  private running?: { uri: string; source: CancellationTokenSource };
  private debounce?: NodeJS.Timeout;

  /** `work` must not reject. */
  constructor(private readonly work: (uri: string, token: CancellationToken) => Promise<void>) {}

  /** The first of `uris` is analyzed first. */
  soon(uris: readonly string[]): void {
    if (!uris.length) return;
    this.later([...this.urgent]);
    this.urgent.clear();
    for (const uri of uris) this.urgent.add(uri);
    this.interrupt();
    clearTimeout(this.debounce);
    this.debounce = setTimeout(() => {
      this.debounce = undefined;
      void this.drain();
    }, DEBOUNCE_MS);
  }

  later(uris: Iterable<string>): void {
    for (const uri of uris) {
      this.waiting.add(uri);
      if (uri === this.running?.uri) this.interrupt();
    }
    queueMicrotask(() => void this.drain());
  }

  private interrupt(): void {
    if (!this.running) return;
    this.waiting.add(this.running.uri);
    this.running.source.cancel();
  }

  private async drain(): Promise<void> {
    while (!this.running && !this.debounce) {
      const [uri] = this.urgent.size ? this.urgent : this.waiting;
      if (!uri) return;
      this.urgent.delete(uri);
      this.waiting.delete(uri);
      this.running = { uri, source: new CancellationTokenSource() };
      await this.work(uri, this.running.source.token);
      this.running = undefined;
    }
  }
}
