import { dirname } from 'node:path';
import { unique } from '../support/collections';
import { STORE_FILE } from '../support/file-kinds';
import { isInside, nearestFolderWith } from '../workspace/disk';
import { SETTINGS_FILE } from '../workspace/settings';

const ROOT_MARKS = [STORE_FILE, '.git', SETTINGS_FILE];

const isTop = (folder: string): boolean => dirname(folder) === folder;

/** The folder that holds them all, unless that is a whole drive. */
function joined(folders: string[]): string[] {
  let common = folders[0];
  if (!common) return [];
  while (!isTop(common) && !folders.every((folder) => isInside(common!, folder))) common = dirname(common);
  return isTop(common) ? folders : [common];
}

/** Each folder's project; for those with none, the working folder if it holds them, else what they have in common. */
export function projectRoots(folders: readonly string[]): string[] {
  const here = process.cwd();
  const elsewhere: string[] = [];
  const roots: string[] = [];
  for (const folder of unique(folders)) {
    const root = nearestFolderWith(folder, ROOT_MARKS) ?? (isInside(here, folder) ? here : undefined);
    if (root) roots.push(root);
    else elsewhere.push(folder);
  }
  return unique([...roots, ...joined(elsewhere)]);
}
