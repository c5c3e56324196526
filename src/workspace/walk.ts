import { lstat, readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { fileUri, pathOf } from './disk';

const NEVER_ENTERED = new Set(['.git', '.hg', '.svn', 'node_modules']);

/** The rules of one `.gitignore`. */
interface Rules {
  folder: string;
  patterns: Ignore;
}

async function withRulesOf(folder: string, outer: Rules[]): Promise<Rules[]> {
  const text = await readFile(join(folder, '.gitignore'), 'utf8').catch(() => '');
  return text ? [...outer, { folder, patterns: ignore({ allowRelativePaths: true }).add(text) }] : outer;
}

/** As in git, the deepest file with a matching rule decides. */
function isIgnored(path: string, isFolder: boolean, rules: Rules[]): boolean {
  for (const { folder, patterns } of rules.toReversed()) {
    const { ignored, unignored } = patterns.test(relative(folder, path).replaceAll(sep, '/') + (isFolder ? '/' : ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}

async function filesIn(folder: string, outer: Rules[], wanted: (path: string) => boolean): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const rules = entries.some(({ name }) => name === '.gitignore') ? await withRulesOf(folder, outer) : outer;
  const found = await Promise.all(
    entries.map(async (entry) => {
      const path = join(folder, entry.name);
      if (entry.isFile()) return wanted(path) && !isIgnored(path, false, rules) ? [path] : [];
      const entered = entry.isDirectory() && !NEVER_ENTERED.has(entry.name) && !isIgnored(path, true, rules);
      return entered ? filesIn(path, rules, wanted) : [];
    }),
  );
  return found.flat();
}

/** The URIs of the files below a folder that `.gitignore` files there let through, sorted. Links are not followed. */
export async function walkFiles(folderUri: string, wanted: (path: string) => boolean): Promise<string[]> {
  return (await filesIn(pathOf(folderUri), [], wanted)).sort().map(fileUri);
}

/** What `walkFiles(rootUri)` would give at or below `uri`, a file or folder inside that root. */
export async function walkPart(rootUri: string, uri: string, wanted: (path: string) => boolean): Promise<string[]> {
  let path = pathOf(rootUri);
  let rules: Rules[] = [];
  const names = relative(path, pathOf(uri)).split(sep);
  if (names.some((name) => NEVER_ENTERED.has(name))) return [];
  const stats = await lstat(pathOf(uri)).catch(() => undefined);
  const isFolder = stats?.isDirectory() ?? false;
  if (!isFolder && !(stats?.isFile() && wanted(pathOf(uri)))) return [];
  for (const [depth, name] of names.entries()) {
    rules = await withRulesOf(path, rules);
    path = join(path, name);
    if (isIgnored(path, isFolder || depth < names.length - 1, rules)) return [];
  }
  return isFolder ? (await filesIn(path, rules, wanted)).sort().map(fileUri) : [uri];
}
