import { existsSync, statSync } from 'node:fs';
import { dirname, join, parse as parsePath, relative, resolve } from 'node:path';
import type { Command } from 'commander';
import { type OptionGroup, settingName } from '../options/option';
import { unique } from '../support/collections';
import { formatByName, STORE_FILE } from '../support/file-kinds';
import { fileUri, isInside, pathOf } from '../workspace/disk';
import { projectSettings, type Settings, SETTINGS_FILE } from '../workspace/settings';
import { walkFiles } from '../workspace/walk';
import { Workspace } from '../workspace/workspace';
import { uriOf } from './terminal';

export interface Input {
  uri: string;
  /** As given, or joined to the folder that was given. */
  path: string;
  /** False for a file that was found in a folder. */
  named: boolean;
}

const ROOT_MARKS = [STORE_FILE, '.git', SETTINGS_FILE];

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
const isTop = (folder: string): boolean => parsePath(folder).root === folder;

function markedRoot(folder: string): string | undefined {
  if (ROOT_MARKS.some((mark) => existsSync(join(folder, mark)))) return folder;
  return isTop(folder) ? undefined : markedRoot(dirname(folder));
}

function commonFolder(folders: string[]): string {
  let common = folders[0]!;
  while (!isTop(common) && !folders.every((folder) => isInside(common, folder))) common = dirname(common);
  return common;
}

/** Each path's project; for those with none, the working folder if it holds them, else what they have in common. */
function rootsOf(paths: readonly string[]): string[] {
  const folders = unique(paths.map((path) => resolve(isFolder(path) ? path : dirname(path))));
  const loose = folders.filter((folder) => !markedRoot(folder));
  const elsewhere = loose.filter((folder) => !isInside(process.cwd(), folder));
  const common = elsewhere.length ? [commonFolder(elsewhere)] : [];
  return unique([
    ...folders.flatMap((folder) => markedRoot(folder) ?? []),
    ...(elsewhere.length < loose.length ? [process.cwd()] : []),
    ...(common.some(isTop) ? elsewhere : common),
  ]);
}

/** The flags that `openWorkspace` reads, for commands that read class models. */
export function addWorkspaceFlags(command: Command): Command {
  return command
    .option(
      '--root <folder>',
      'The workspace: includes are read only inside it. (default: the project around each path)',
    )
    .option(
      '--include-path <folder>',
      'Another folder to look for includes in. (repeatable)',
      (folder, all: string[] = []) => [...all, resolve(folder)],
    );
}

/** The workspace around some paths, with its `.vscode/settings.json` overridden by the flags of these option groups. */
export function openWorkspace(
  paths: readonly string[],
  flags: object = {},
  groups: readonly OptionGroup[] = [],
): Workspace {
  const { root, includePath = [], ...given } = flags as { root?: string; includePath?: string[] } & Settings;
  const overrides = Object.fromEntries(
    groups.flatMap((group) =>
      Object.keys(group.options).flatMap((key) =>
        given[key] === undefined ? [] : [[settingName(group, key), given[key]]],
      ),
    ),
  );
  const withFlags = (settings: Settings): Settings => ({
    ...settings,
    ...overrides,
    'plantuml.includepaths': [includePath, settings['plantuml.includepaths'] ?? []].flat(),
  });
  const roots = root === undefined ? rootsOf(paths) : [resolve(root)];
  return new Workspace({
    folders: roots.map((folder) => ({ uri: fileUri(folder), settings: withFlags(projectSettings(fileUri(folder))) })),
    settings: withFlags({}),
    trusted: true,
  });
}

/** A folder stands for the model files in it. A missing file stays in the list, to be reported when it is read. */
export async function modelInputs(paths: readonly string[]): Promise<Input[]> {
  const inputs = new Map<string, Input>();
  for (const path of paths) {
    if (!isFolder(path)) inputs.set(uriOf(path), { uri: uriOf(path), path, named: true });
    else {
      for (const uri of await walkFiles(uriOf(path), (file) => formatByName(file) !== undefined)) {
        if (!inputs.has(uri)) inputs.set(uri, { uri, path: join(path, relative(path, pathOf(uri))), named: false });
      }
    }
  }
  return [...inputs.values()];
}
