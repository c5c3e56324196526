import { reportCsv } from '../../../formats/trace/csv';
import { reportHtml } from '../../../formats/trace/html';
import {
  counterpartsRequest,
  decideRequest,
  explainRequest,
  type MatrixAnswer,
  matrixRequest,
  reportRequest,
  topicsRequest,
} from '../../../protocol/trace';
import { InputError } from '../../../support/input-error';
import { countOf } from '../../../support/wording';
import { idOf } from '../../../trace/link';
import { type Matrix, pairsOf } from '../../../trace/matrix';
import { normalUri } from '../../../workspace/disk';
import { updateStore } from '../../../workspace/store';
import { readGold } from '../../../workspace/trace/gold-file';
import type { Trace } from '../../../workspace/trace/project';
import type { Workspace } from '../../../workspace/workspace';
import { handle } from '../../worker/handler';
import { counterpartsAt } from './counterparts';
import { explain, topicTables } from './explain';
import { endsOf, gridOf, revisionOf } from './grid';
import { currentTrace, latestTrace } from './traces';

/** An export from the view travels as one message. */
const MOST_EXPORTED_LINKS = 200_000;

function checkLinkCount(matrix: Matrix): void {
  let links = 0;
  for (const document of matrix.documents.keys()) {
    links += pairsOf(matrix, document, 'linked').length;
    if (links <= MOST_EXPORTED_LINKS) continue;
    const limit = countOf(MOST_EXPORTED_LINKS, 'link');
    throw new InputError(`There are more than ${limit}. Raise the threshold, or use classlift trace.`);
  }
}

/** A bad gold file or store costs the view only what it would have added. */
function goldAndErrors(workspace: Workspace, root: string, trace: Trace): Pick<MatrixAnswer, 'gold' | 'errors'> {
  const errors = trace.storeError ? [trace.storeError.message] : [];
  try {
    const gold = readGold(workspace, root, trace);
    if (!gold) return { errors };
    const links = [...gold.links].flatMap(([document, modules]) =>
      Array.from(modules, (module) => ({ document, module })),
    );
    return { gold: { links, unmatched: gold.unmatched.length }, errors };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const line = error.place.line ? `, line ${error.place.line}` : '';
    return { errors: [...errors, `${trace.options.gold}${line}: ${error.message}`] };
  }
}

export const handlers = [
  handle(matrixRequest, async (query, context) => {
    const trace = await currentTrace(query, context);
    const { matrix, options, vocabulary, skipped } = trace;
    const ends = endsOf(matrix);
    return {
      ends: query.known?.includes(ends.revision) ? undefined : ends,
      grid: query.known?.includes(revisionOf(matrix)) ? undefined : gridOf(matrix),
      method: options.method,
      language: vocabulary.language,
      searched: { document: options.docs, module: options.code },
      skipped: skipped.map(({ file, reason }) => ({ file, reason })),
      ...goldAndErrors(context.workspace, query.root, trace),
    };
  }),

  handle(explainRequest, async (query, context) =>
    explain(await latestTrace(query, context), query, context.workspace),
  ),

  handle(topicsRequest, async (query, context) =>
    topicTables((await latestTrace(query, context)).matrix, query.search),
  ),

  handle(decideRequest, async ({ root, document, module, decision }) => {
    await updateStore(root, (store) => {
      const others = store.links.filter((link) => link.document !== document || link.module !== module);
      return { ...store, links: decision ? [...others, { document, module, decision }] : others };
    });
    return null;
  }),

  handle(reportRequest, async (query, context) => {
    const { matrix, options, vocabulary, skipped } = await currentTrace(query, context);
    const asShown = { ...matrix, threshold: query.threshold };
    checkLinkCount(asShown);
    const pieces = { csv: reportCsv, html: reportHtml }[query.format]({
      matrix: asShown,
      method: options.method,
      language: vocabulary.language,
      pairs: 'linked',
      nameOf: idOf,
      skipped,
    });
    return [...pieces].join('');
  }),

  handle(counterpartsRequest, async (query, context) =>
    counterpartsAt(await currentTrace(query, context), query.side, normalUri(query.uri), query.line),
  ),
];
