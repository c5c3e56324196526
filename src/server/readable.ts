import { InputError } from '../support/input-error';

/** Passes over the files that can't be read. Saying why is left to the diagnostics. */
export function eachReadable<T>(uris: readonly string[], read: (uri: string) => T): T[] {
  return uris.flatMap((uri) => {
    try {
      return [read(uri)];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}
