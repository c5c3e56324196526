import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { URI, Utils } from 'vscode-uri';
import { InputError } from '../support/input-error';

const MOST_MEGABYTES = 64;

export const pathOf = (uri: string): string => URI.parse(uri).fsPath;
export const fileUri = (path: string): string => URI.file(path).toString();
export const isOnDisk = (uri: string): boolean => uri.startsWith('file:');

/** Clients differ in what they percent-encode, so each URI that comes in is spelled anew. */
export const normalUri = (uri: string): string => URI.parse(uri).toString();

/** `path` is relative, with forward slashes. */
export const uriIn = (folderUri: string, path: string): string => Utils.joinPath(URI.parse(folderUri), path).toString();

/** With forward slashes on every system, for what is stored or shown. */
export const relativePath = (folderUri: string, uri: string): string =>
  relative(pathOf(folderUri), pathOf(uri)).replaceAll(sep, '/');

export const contains = (folderUri: string, uri: string): boolean =>
  uri === folderUri || uri.startsWith(folderUri.endsWith('/') ? folderUri : `${folderUri}/`);

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** Restates a failure of the file system for the user; any other error is given back as it is. */
export function fileError(error: unknown, verb: string, uri: string): unknown {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return cause ? new InputError(`Can't ${verb} the file: ${cause}.`, { uri }) : error;
}

export function refuseIfLarger(size: number, mostMegabytes: number, uri: string): void {
  if (size > mostMegabytes * 2 ** 20)
    throw new InputError(`The file is larger than the limit of ${mostMegabytes} MB.`, { uri });
}

export function readBytes(uri: string, mostMegabytes = MOST_MEGABYTES): Buffer {
  if (!isOnDisk(uri)) throw new InputError('The file is not on disk. Open it in the editor first.', { uri });
  try {
    const stats = statSync(pathOf(uri));
    if (!stats.isFile()) throw new InputError('This is not a regular file.', { uri });
    refuseIfLarger(stats.size, mostMegabytes, uri);
    return readFileSync(pathOf(uri));
  } catch (error) {
    throw fileError(error, 'read', uri);
  }
}

/** Keeps a byte order mark, so that the text can be written back unchanged. */
export function readText(uri: string, mostMegabytes?: number): string {
  const bytes = readBytes(uri, mostMegabytes);
  if (!isUtf8(bytes)) throw new InputError('The file is not UTF-8. Save it as UTF-8 and try again.', { uri });
  return bytes.toString('utf8');
}
