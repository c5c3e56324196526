import type { TraceOptions } from '../options/trace';
import { InputError } from '../support/input-error';
import type { Monitor } from '../support/monitor';
import { countOf } from '../support/wording';
import { automaticThreshold } from './cut';
import { type Decisions, followPrecedents, withFeedback } from './feedback';
import { InvertedIndex } from './inverted-index';
import { hybridSpace } from './methods/hybrid';
import type { Corpus, Likeness, Space } from './methods/method';
import { tfidfSpace } from './methods/tfidf';
import { topicSpace } from './methods/topics';

const MOST_PAIRS = 50_000_000;
/** Each is compared with every other. */
const MOST_DOCUMENTS = 20_000;

export type ScoringOptions = Pick<TraceOptions, 'method' | 'threshold' | 'topics' | 'seed'>;

export interface Scores {
  space: Space;
  /** A row for each document, with a score from 0 to 1 for each module. */
  rows: Float32Array[];
  threshold: number;
}

function spaceOf(corpus: Corpus, options: ScoringOptions, monitor: Monitor): Space {
  if (options.method === 'plsa') return topicSpace(corpus, options, monitor);
  return options.method === 'tfidf' ? tfidfSpace(corpus) : hybridSpace(corpus);
}

export function checkSize(documents: number, modules: number): void {
  if (documents * modules <= MOST_PAIRS && documents <= MOST_DOCUMENTS) return;
  const limit = documents > MOST_DOCUMENTS ? countOf(MOST_DOCUMENTS, 'document') : countOf(MOST_PAIRS, 'pair');
  const size = `${countOf(documents, 'document')} by ${countOf(modules, 'module')}`;
  throw new InputError(`${size} is past the limit of ${limit}. Narrow the documents or the code.`);
}

export function scorePairs(corpus: Corpus, decisions: Decisions, options: ScoringOptions, monitor: Monitor): Scores {
  checkSize(corpus.documents.length, corpus.modules.length);
  const space = spaceOf(corpus, options, monitor);
  const modules = new InvertedIndex(space.modules, space.dimensionCount);
  const rows = space.documents.map((vector, document) => {
    monitor.checkpoint();
    monitor.progress('Scoring', document / space.documents.length);
    const unaided = modules.products(vector);
    const decided = decisions.get(document);
    if (!decided) return unaided;
    const row = modules.products(withFeedback(vector, space.modules, decided));
    // A confirmed module would match itself so well as to dwarf the rest of its row.
    for (const module of decided.keys()) row[module] = unaided[module]!;
    return row;
  });

  const documents = new InvertedIndex(space.documents, space.dimensionCount);
  const likenessTo: Likeness = (document) =>
    documents.products(space.documents[document]!).fill(0, document, document + 1);
  space.refine?.(rows, likenessTo, monitor);
  const threshold = options.threshold || (space.threshold ?? automaticThreshold(rows));
  followPrecedents(rows, decisions, likenessTo, monitor);
  return { space, rows, threshold };
}
