import type { Progress, Request } from '../../src/protocol/request';
import { Cancelled } from '../../src/support/monitor';
import { request } from './channel';
import { button, link } from './controls';
import { html } from './dom';
import { emptyState, errorState } from './states';

/** Work that ends sooner shows no progress, which would only flicker. */
const PROGRESS_AFTER_MS = 300;

export interface TaskListeners {
  onError(message: string): void;
  /** The user pressed Cancel. */
  onCancel?(): void;
}

/** Runs one request at a time: a newer one cancels the older. Its element shows progress and a Cancel link. */
export class Task {
  private readonly bar = html('progress', { 'aria-label': 'Progress' });
  private readonly message = html('span', { class: 'progress-message' });
  readonly element = html(
    'div',
    { class: 'progress', role: 'status', hidden: true },
    this.bar,
    this.message,
    link('Cancel', () => {
      this.cancel();
      this.listeners.onCancel?.();
    }),
  );
  private running?: AbortController;

  constructor(private readonly listeners: TaskListeners) {}

  /** Gives undefined if it failed, was cancelled or was overtaken. */
  async run<Params, Result>(
    what: Request<Params, Result>,
    params: Params,
    message = 'Working',
  ): Promise<Result | undefined> {
    this.running?.abort();
    const running = (this.running = new AbortController());
    this.show({ message });
    const timer = setTimeout(() => (this.element.hidden = false), PROGRESS_AFTER_MS);
    try {
      return await request(what, params, { signal: running.signal, onProgress: (progress) => this.show(progress) });
    } catch (error) {
      if (!(error instanceof Cancelled)) this.listeners.onError((error as Error).message);
      return undefined;
    } finally {
      clearTimeout(timer);
      if (this.running === running) this.element.hidden = true;
    }
  }

  cancel(): void {
    this.running?.abort();
  }

  private show({ message, fraction }: Progress): void {
    this.message.textContent = `${message}…`;
    if (fraction === undefined) this.bar.removeAttribute('value');
    else this.bar.value = fraction;
  }
}

/** A task whose result fills the view. If it fails or is cancelled, `show` gets a state that offers to try again. */
export function retriedTask(failure: string, show: (state: HTMLElement) => void, retry: () => unknown): Task {
  const again = (): HTMLElement => button('Try again', retry);
  return new Task({
    onError: (message) => show(errorState(failure, message, again())),
    onCancel: () => show(emptyState('Cancelled', '', again())),
  });
}
