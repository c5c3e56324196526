import { InputError } from '../support/input-error';

/** Passes over the models that can't be read: each of those already has a diagnostic that says why. */
export function eachReadable<T>(models: readonly string[], read: (model: string) => T): T[] {
  return models.flatMap((model) => {
    try {
      return [read(model)];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}
