import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { getOrCreate } from '../../support/collections';
import { fileUri, isInside, pathOf } from '../disk';
import { walkFiles, walkPart } from '../walk';

/** What a named folder stands for. */
const ALL_BUT_MEDIA = '**/!(*.@(png|jpg|jpeg|gif|svg|ico|webp|bmp|ttf|otf|woff|woff2|mp3|mp4))';

/** What Word leaves beside a file while that is open. */
const LOCK_FILES = '**/~$*';

export interface FoundFile {
  uri: string;
  path: string;
  /** From the workspace folder, with forward slashes. */
  file: string;
}

export interface SkippedFile extends FoundFile {
  reason: string;
}

/** A glob that names no extension, such as `services/*-api`, may stand for folders. */
function patternsOf(glob: string): string[] {
  if (!glob) return [ALL_BUT_MEDIA];
  return /(\.[^/]*|(^|\/)\*+)$/.test(glob) ? [glob] : [glob, `${glob.replace(/\/$/, '')}/${ALL_BUT_MEDIA}`];
}

/** One search of a workspace folder. It walks each folder once, however many patterns start there. */
export class Discovery {
  /** The paths that were named but can't be used. */
  readonly unusable: SkippedFile[] = [];
  private readonly root: string;
  private readonly walks = new Map<string, Promise<FoundFile[]>>();

  constructor(
    private readonly rootUri: string,
    private readonly trusted: boolean,
  ) {
    this.root = pathOf(rootUri);
  }

  /** The files, by URI, that the entries name: files, folders and globs, less those that start with `!`. */
  async find(entries: readonly string[]): Promise<Map<string, FoundFile>> {
    const patterns = entries.map((entry) => entry.trim().replaceAll('\\', '/')).filter(Boolean);
    const exclusions = [
      LOCK_FILES,
      ...patterns.filter((entry) => entry.startsWith('!')).map((entry) => entry.slice(1)),
    ];
    const isExclusion = picomatch(
      exclusions.flatMap((entry) => [entry.replace(/\/$/, ''), entry.replace(/\/?$/, '/**')]),
      { dot: true, nocase: true },
    );
    // No wildcard matches the `..` that leads out of the workspace folder.
    const isExcluded = (file: string): boolean =>
      isExclusion(file) || (file.startsWith('../') && isExclusion(file.replace(/^(\.\.\/)+/, '')));
    const found = new Map<string, FoundFile>();
    for (const entry of patterns.filter((pattern) => !pattern.startsWith('!'))) {
      for (const file of await this.filesOf(entry)) if (!isExcluded(file.file)) found.set(file.uri, file);
    }
    return found;
  }

  private async filesOf(entry: string): Promise<FoundFile[]> {
    // A path such as `app/[id]` would also pass for a glob.
    const { base, glob } = existsSync(resolve(this.root, entry)) ? { base: entry, glob: '' } : picomatch.scan(entry);
    const path = resolve(this.root, base);
    const start = this.foundAt(path);
    const refusal = this.refusalOf(path);
    if (refusal) {
      if (!glob || existsSync(path)) this.unusable.push({ ...start, reason: refusal });
      return [];
    }
    if (!statSync(path).isDirectory()) return [start];
    const isMatch = picomatch(patternsOf(glob), { nocase: true });
    const files = await getOrCreate(this.walks, path, () => this.walk(start));
    return files.filter((file) => isMatch(file.path.slice(join(start.path, sep).length).replaceAll(sep, '/')));
  }

  private refusalOf(path: string): string | undefined {
    if (!existsSync(path)) return 'There is no such file or folder.';
    if (this.trusted || isInside(realpathSync(this.root), realpathSync(path))) return undefined;
    return `${basename(path)} lies outside the workspace, which is not trusted.`;
  }

  /** A folder that is named is searched even where it is ignored, or lies elsewhere. */
  private async walk({ uri, path, file }: FoundFile): Promise<FoundFile[]> {
    const isBelowRoot = file !== '' && isInside(this.root, path);
    const underRootRules = isBelowRoot ? await walkPart(this.rootUri, uri, () => true) : [];
    const uris = underRootRules.length ? underRootRules : await walkFiles(uri, () => true);
    return uris.map((found) => this.foundAt(pathOf(found), found));
  }

  private foundAt(path: string, uri = fileUri(path)): FoundFile {
    return { uri, path, file: relative(this.root, path).replaceAll(sep, '/') };
  }
}
