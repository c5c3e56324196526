import { existsSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { isOnDisk, pathOf, readText, uriIn } from './disk';

/** Values by their full names, such as `classlift.analysis.steps`. */
export type Settings = Record<string, unknown>;

export const SETTINGS_FILE = '.vscode/settings.json';

/** Editors take `{ "a": { "b": 1 } }` for `{ "a.b": 1 }`. */
export function flatSettings(nested: unknown, prefix = ''): Settings {
  if (nested?.constructor !== Object) return prefix ? { [prefix.slice(0, -1)]: nested } : {};
  const entries = Object.entries(nested as object);
  return Object.fromEntries(entries.flatMap(([key, value]) => Object.entries(flatSettings(value, `${prefix}${key}.`))));
}

/** The settings that a project keeps for VS Code. They hold outside it too, so that the whole team sees the same hints. */
export function projectSettings(rootUri: string): Settings {
  const uri = uriIn(rootUri, SETTINGS_FILE);
  if (!isOnDisk(uri) || !existsSync(pathOf(uri))) return {};
  return flatSettings(parse(readText(uri).trimStart(), [], { allowTrailingComma: true }));
}
