import { drawConcepts, type Drawing, type DrawParams } from '../../src/protocol/lattice';
import { request } from '../shared/channel';

/** A pointer that only passes over a card asks for nothing. */
const REST_MS = 30;
/** Larger pictures cost too much to send on the off chance. */
const MOST_CARDS = 300;

/** Fetches the picture that a click would lead to while the pointer rests on the card, so that the click needn't wait. */
export class LookAhead {
  private fetched?: { key: string; drawing: Drawing | null };
  private running?: AbortController;
  private timer?: number;

  fetch(key: string, params: DrawParams): void {
    this.forget();
    if (params.previous!.cards.length > MOST_CARDS) return;
    const { signal } = (this.running = new AbortController());
    const send = (): void =>
      void request(drawConcepts, params, { signal }).then(
        (drawing) => (this.fetched = { key, drawing }),
        // The click asks again, and reports the failure.
        () => undefined,
      );
    this.timer = window.setTimeout(send, REST_MS);
  }

  drawingAfter(key: string): Drawing | undefined {
    return (this.fetched?.key === key && this.fetched.drawing) || undefined;
  }

  forget(): void {
    clearTimeout(this.timer);
    this.running?.abort();
    this.fetched = undefined;
  }
}
