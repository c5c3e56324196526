export interface Place {
  uri?: string;
  /** One-based. */
  line?: number;
}

/** A fault in what the user gave us, or a limit that it passes. Shown as a message, never with a stack trace. */
export class InputError extends Error {
  constructor(
    message: string,
    readonly place: Place = {},
  ) {
    super(message);
  }
}
