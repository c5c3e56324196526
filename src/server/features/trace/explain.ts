import type { Explanation, PairIds, TopicsAnswer } from '../../../protocol/trace';
import { InputError } from '../../../support/input-error';
import { lenderOf, sharedTerms, sharedTopic } from '../../../trace/explanation';
import { matchesSearch } from '../../../trace/link';
import type { Matrix } from '../../../trace/matrix';
import type { Trace } from '../../../workspace/trace/project';
import { readDocuments, readModules } from '../../../workspace/trace/reading';
import type { Workspace } from '../../../workspace/workspace';
import { plainEnd } from './grid';

const MOST_MIXTURES_SENT = 300;

/** The two files are read again, since the matrix keeps no text. */
export async function explain({ matrix, vocabulary }: Trace, ids: PairIds, workspace: Workspace): Promise<Explanation> {
  const pair = {
    document: matrix.documents.findIndex(({ id }) => id === ids.document),
    module: matrix.modules.findIndex(({ id }) => id === ids.module),
  };
  const [documentEnd, moduleEnd] = [matrix.documents[pair.document], matrix.modules[pair.module]];
  const document =
    documentEnd && (await readDocuments(workspace, documentEnd)).find(({ part }) => part === documentEnd.part);
  const module = moduleEnd && (await readModules(workspace, moduleEnd)).find(({ part }) => part === moduleEnd.part);
  if (!document || !module) throw new InputError(`${document ? ids.module : ids.document} is gone.`);
  const lender = lenderOf(matrix, pair);
  return {
    score: matrix.rows[pair.document]![pair.module]!,
    terms: sharedTerms(matrix, pair, { document, module }, vocabulary),
    lender: lender === undefined ? undefined : plainEnd(matrix.modules[lender]!),
    topic: sharedTopic(matrix, pair),
  };
}

export function topicTables({ space: { topics }, documents, modules }: Matrix, search: string): TopicsAnswer {
  if (!topics) throw new InputError('Only the method plsa has topics.');
  const matching = [
    ...documents.map((end, place) => ({ end, shares: topics.documents[place]! })),
    ...modules.map((end, place) => ({ end, shares: topics.modules[place]! })),
  ].filter(({ end }) => matchesSearch(end, search));
  const mixtures = matching.slice(0, MOST_MIXTURES_SENT).map(({ end, ...rest }) => ({ title: end.title, ...rest }));
  const { terms, iterations, logLikelihood } = topics;
  return { terms, iterations, logLikelihood, mixtures, omitted: matching.length - mixtures.length };
}
