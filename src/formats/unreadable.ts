import { InputError } from '../support/input-error';
import { Positions } from '../support/positions';
import type { ModelFile, SourceFile } from './format';

/** The JSON and XML parsers recurse, so thousands of levels overflow the stack. */
export function refusingDeepNesting<T>(uri: string | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? new InputError('The file is nested too deeply.', { uri }) : error;
  }
}

/** Gives an `InputError` as the file's one problem, since a model reader never throws. */
export function orUnreadable({ uri, text }: SourceFile, read: () => ModelFile): ModelFile {
  try {
    return refusingDeepNesting(uri, read);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const start = new Positions(text).offsetAt({ line: (error.place.line ?? 1) - 1, character: 0 });
    const span = { uri, start, end: start + 1 };
    return { diagrams: [], problems: [{ severity: 'error', message: error.message, span }] };
  }
}
