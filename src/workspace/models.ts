import { LRUCache } from 'lru-cache';
import { readModelFile } from '../formats';
import type { ModelFile, SourceFile } from '../formats/format';
import { unique } from '../support/collections';
import { Includes } from './includes';
import type { Workspace } from './workspace';

const MODELS_KEPT = 16;

export interface LoadedModels extends ModelFile {
  /** The file itself, then those whose change, creation or removal may change what was read. */
  files: string[];
}

interface Reading {
  workspace: Workspace;
  text: string;
  includes: Includes;
  loaded: LoadedModels;
}

const cache = new LRUCache<string, Reading>({ max: MODELS_KEPT });

/** An outdated reading is dropped at once, so that it and its analysis don't stay in memory beside the next. */
function currentReading(workspace: Workspace, { uri, text }: SourceFile): LoadedModels | undefined {
  const known = cache.get(uri);
  if (known?.workspace === workspace && known.text === text && known.includes.areUnchanged()) return known.loaded;
  cache.delete(uri);
  return undefined;
}

/** The class models in a file. The same object comes back for as long as the file and its includes are unchanged. */
export function readModels(workspace: Workspace, uri: string): LoadedModels {
  const file = workspace.read(uri);
  const known = currentReading(workspace, file);
  if (known) return known;
  const includes = new Includes(workspace, uri);
  const loaded = { ...readModelFile(file, includes), files: unique([uri, ...includes.consulted]) };
  cache.set(uri, { workspace, text: file.text, includes, loaded });
  return loaded;
}
