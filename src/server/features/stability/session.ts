import { LRUCache } from 'lru-cache';
import type { RankedFinding } from '../../../fca/stability/report';
import type { Stability } from '../../../fca/stability/stability';
import { isContextFile } from '../../../formats/contexts';
import { analysisOptions } from '../../../options/analysis';
import type { Outline, TaxonomyRef } from '../../../protocol/stability';
import { readModels } from '../../../workspace/models';
import { readTaxonomies, type TaxonomySource } from '../../../workspace/taxonomies';
import type { Workspace } from '../../../workspace/workspace';

const FILES_KEPT = 4;

/** One revision of a taxonomy, with what has been computed of it. */
interface Session {
  taxonomy: TaxonomySource;
  outline: Outline;
  stability?: Stability;
  ranked?: RankedFinding[];
}

const sessions = new LRUCache<string, Session & { inputs: unknown[] }>({ max: FILES_KEPT });
let revisions = 0;

export function sessionFor(workspace: Workspace, { uri, part }: TaxonomyRef): Session {
  const inputs = isContextFile(uri)
    ? [part, workspace.read(uri).text]
    : [part, readModels(workspace, uri), JSON.stringify(workspace.options(analysisOptions, uri))];
  const known = sessions.get(uri);
  if (known?.inputs.every((input, index) => input === inputs[index])) return known;
  const { parts, assumption } = readTaxonomies(workspace, uri);
  const taxonomy = (parts[part] ?? parts[0]!).read();
  const { objects, attributes } = taxonomy.context;
  const outline = {
    revision: ++revisions,
    parts: parts.map(({ name }) => name),
    names: { objects, attributes },
    editable: Boolean(taxonomy.edit),
    assumption,
  };
  const session = { inputs, taxonomy, outline };
  sessions.set(uri, session);
  return session;
}
