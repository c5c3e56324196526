import { posix } from 'node:path';
import { grammarFor } from '../../formats/code/grammars';
import type { TraceOptions } from '../../options/trace';
import { getOrCreate } from '../../support/collections';
import { formatByName } from '../../support/file-kinds';
import { InputError } from '../../support/input-error';
import type { Monitor } from '../../support/monitor';
import type { Artifact } from '../../trace/artifact';
import { detectLanguage, type LanguageName } from '../../trace/languages';
import { type DecidedLink, idOf } from '../../trace/link';
import { buildMatrix, type Matrix, type ProfiledEnd } from '../../trace/matrix';
import { profileOf } from '../../trace/profile';
import { checkSize } from '../../trace/scoring';
import { Vocabulary } from '../../trace/vocabulary';
import { readStore } from '../store';
import type { Workspace } from '../workspace';
import { Discovery, type FoundFile, type SkippedFile } from './discovery';
import { FileCache } from './file-cache';
import { readDocuments, readModules } from './reading';

export interface Trace {
  matrix: Matrix;
  vocabulary: Vocabulary;
  options: TraceOptions;
  skipped: SkippedFile[];
  /** Those of `skipped` that the options name, and that are missing or out of bounds. */
  unusable: SkippedFile[];
  /** Why the stored decisions could not be read. The matrix then goes without them. */
  storeError?: InputError;
}

/** All that depends on the language. */
interface Indexed {
  vocabulary: Vocabulary;
  documents: WeakMap<Artifact, ProfiledEnd>;
  modules: FileCache<ProfiledEnd>;
}

function endOf({ uri, file }: FoundFile, artifact: Artifact, vocabulary: Vocabulary): ProfiledEnd {
  const { part, title = posix.basename(file), line } = artifact;
  return { id: idOf({ file, part }), file, part, title, uri, line, profile: profileOf(artifact, vocabulary) };
}

/** No file is traced to itself. A PlantUML file stays on both sides, since each reads other diagrams of it. */
function settleOverlap(documents: Map<string, FoundFile>, modules: Map<string, FoundFile>): void {
  for (const [uri, { file }] of documents) {
    const format = formatByName(file);
    if (!modules.has(uri) || format === 'plantuml') continue;
    (grammarFor(file) || (format && format !== 'markdown') ? documents : modules).delete(uri);
  }
}

function storedLinks(rootUri: string): { links: DecidedLink[]; storeError?: InputError } {
  try {
    return { links: readStore(rootUri).links.filter(({ decision }) => /^(confirmed|rejected)$/.test(decision)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { links: [], storeError: error };
  }
}

/** The documents and code of one workspace folder. It keeps what it has read, and gives what a cold start would. */
export class TraceProject {
  private readonly documents = new FileCache('Reading documents', async (found) =>
    (await readDocuments(this.workspace, found)).map((artifact) => ({ found, artifact })),
  );
  private indexed?: Indexed;
  private last?: { inputs: unknown[]; matrix: Matrix };

  constructor(
    private readonly workspace: Workspace,
    private readonly rootUri: string,
  ) {}

  async trace(options: TraceOptions, monitor: Monitor): Promise<Trace> {
    monitor.progress('Looking for files');
    const discovery = new Discovery(this.rootUri, this.workspace.setup.trusted);
    const [documentFiles, moduleFiles] = [await discovery.find(options.docs), await discovery.find(options.code)];
    settleOverlap(documentFiles, moduleFiles);

    const read = await this.documents.update(this.workspace, documentFiles, monitor);
    checkSize(read.items.length, moduleFiles.size);
    const artifacts = read.items.map(({ artifact }) => artifact);
    const indexed = this.indexedIn(options.language === 'auto' ? detectLanguage(artifacts) : options.language);
    const { vocabulary } = indexed;
    const documents = read.items.map(({ found, artifact }) =>
      getOrCreate(indexed.documents, artifact, () => endOf(found, artifact, vocabulary)),
    );
    const code = await indexed.modules.update(this.workspace, documents.length ? moduleFiles : new Map(), monitor);

    const { links, storeError } = storedLinks(this.rootUri);
    const inputs = [JSON.stringify([options, links]), ...documents, ...code.items];
    if (this.last?.inputs.length !== inputs.length || this.last.inputs.some((input, i) => input !== inputs[i])) {
      this.last = {
        inputs,
        matrix: buildMatrix({ documents, modules: code.items, vocabulary }, links, options, monitor),
      };
    }
    const { unusable } = discovery;
    const skipped = [...unusable, ...read.skipped, ...code.skipped];
    return { matrix: this.last.matrix, vocabulary, options, skipped, unusable, storeError };
  }

  private indexedIn(language: LanguageName): Indexed {
    if (this.indexed?.vocabulary.language === language) return this.indexed;
    const vocabulary = new Vocabulary(language);
    const modules = new FileCache('Reading code', async (found) =>
      (await readModules(this.workspace, found)).map((artifact) => endOf(found, artifact, vocabulary)),
    );
    return (this.indexed = { vocabulary, documents: new WeakMap(), modules });
  }
}
