import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Suggestion } from '../factorize/suggestion';
import { InputError } from '../support/input-error';
import { isOnDisk, pathOf, relativePath } from './disk';
import { type Dismissal, readStore, updateStore } from './store';
import { withoutDiagramNumber } from './suggestion-ids';

const isSame = (a: Omit<Dismissal, 'message'>, b: Omit<Dismissal, 'message'>): boolean =>
  a.id === b.id && a.file === b.file;

/** The ids dismissed in a model's files. One whose file is gone counts anywhere, so that it survives a rename. */
export function dismissedIds(rootUri: string, uris: readonly string[]): string[] {
  if (!isOnDisk(rootUri)) return [];
  const files = new Set(uris.map((uri) => relativePath(rootUri, uri)));
  return readStore(rootUri)
    .dismissed.filter(({ file }) => files.has(file) || !existsSync(join(pathOf(rootUri), file)))
    .map(({ id }) => id);
}

export async function dismiss(rootUri: string, { id, message, span }: Suggestion): Promise<void> {
  if (!isOnDisk(span.uri)) throw new InputError('Save the model to disk first: dismissals are stored by file.');
  const entry = { file: relativePath(rootUri, span.uri), id: withoutDiagramNumber(id), message };
  await updateStore(rootUri, (store) => ({
    ...store,
    dismissed: [...store.dismissed.filter((other) => !isSame(other, entry)), entry],
  }));
}

export async function restore(rootUri: string, entries: readonly Omit<Dismissal, 'message'>[]): Promise<void> {
  await updateStore(rootUri, (store) => ({
    ...store,
    dismissed: store.dismissed.filter((other) => !entries.some((entry) => isSame(other, entry))),
  }));
}
