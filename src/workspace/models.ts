import { LRUCache } from 'lru-cache';
import { readModelFile } from '../formats';
import type { ModelFile } from '../formats/format';
import { unique } from '../support/collections';
import { Includes } from './includes';
import type { Workspace } from './workspace';

const MODELS_KEPT = 16;

export interface LoadedModels extends ModelFile {
  /** The file itself, then those whose change, creation or removal may change what was read. */
  files: string[];
}

const cache = new LRUCache<string, { workspace: Workspace; text: string; includes: Includes; loaded: LoadedModels }>({
  max: MODELS_KEPT,
});

/** The class models in a file. The same object comes back for as long as the file and its includes are unchanged. */
export function readModels(workspace: Workspace, uri: string): LoadedModels {
  const file = workspace.read(uri);
  const known = cache.get(uri);
  if (known?.workspace === workspace && known.text === file.text && known.includes.areUnchanged()) return known.loaded;
  const includes = new Includes(workspace, uri);
  const loaded = { ...readModelFile(file, includes), files: unique([uri, ...includes.consulted]) };
  cache.set(uri, { workspace, text: file.text, includes, loaded });
  return loaded;
}
