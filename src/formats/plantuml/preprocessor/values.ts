/** A string, an integer or JSON. Truth values are 1 and 0. */
export type Value = string | number | boolean | null | Value[] | { [key: string]: Value };

export const textOf = (value: Value | undefined): string =>
  typeof value === 'object' ? JSON.stringify(value) : String(value ?? '');

export const integerOf = (value: Value | undefined): number => Math.trunc(Number(value)) || 0;

export const isTrue = (value: Value | undefined): boolean => Boolean(value);

export const isRecord = (value: Value | undefined): value is Record<string, Value> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function propertyOf(value: Value, key: string): Value | undefined {
  if (Array.isArray(value)) return value[Number(key)];
  return isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function parseJson(text: string): Value | undefined {
  try {
    return JSON.parse(text) as Value;
  } catch {
    return undefined;
  }
}

/** Stops one line of the preprocessor; the next is run. */
export class MacroError extends Error {}
