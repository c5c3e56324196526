import { InputError } from '../support/input-error';

/** The JSON and XML parsers recurse, so thousands of levels overflow the stack. */
export function refusingDeepNesting<T>(uri: string | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? new InputError('The file is nested too deeply.', { uri }) : error;
  }
}
