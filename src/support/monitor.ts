/** How long work stays cancellable and tells how far it is. */
export interface Monitor {
  /** Throws `Cancelled` once the result is no longer wanted. Cheap enough to call every few microseconds. */
  checkpoint(): void;
  /** `fraction` runs from 0 to 1 where it is known. The receiver throttles. */
  progress(message: string, fraction?: number): void;
}

export class Cancelled extends Error {
  constructor() {
    super('Cancelled');
  }
}

export const unmonitored: Monitor = { checkpoint: () => undefined, progress: () => undefined };
