import type { TraceOptions } from '../options/trace';
import type { SharedTerm } from '../trace/explanation';
import type { BrokenLink, Decision, End, Pair, Side } from '../trace/link';
import type { TopicTables } from '../trace/methods/method';
import { defineRequest } from './request';
import { defineEvent } from './webview';

export type Method = TraceOptions['method'];

/** A lower score has no colour to show, and is sent only where the threshold is as low. */
export const FAINTEST_SCORE = 0.02;

/** Which matrix: that of a workspace folder, by the method in its settings unless another is given. */
export interface MatrixQuery {
  root: string;
  method?: Method;
}

/** A pair by the ids of its ends, which outlast a refresh. */
export type PairIds = Record<Side, string>;

/** The rows and columns. They are most of an answer, and most changes leave them as they are. */
export interface Ends extends Record<Side, End[]> {
  revision: string;
}

export interface Grid {
  /** Changes whenever the grid does. */
  revision: string;
  /** For each document: a module, its score in thousandths, the next module, and so on. */
  rows: number[][];
  /** Where there are too many cells to send, the least score of those that are. */
  floor?: number;
  threshold: number;
  decisions: (Pair & { decision: Decision })[];
  broken: BrokenLink[];
}

export interface MatrixAnswer {
  /** Each of these two is absent if the asker knows its revision. */
  ends?: Ends;
  grid?: Grid;
  method: Method;
  language: string;
  searched: Record<Side, readonly string[]>;
  skipped: { file: string; reason: string }[];
  gold?: { links: Pair[]; unmatched: number };
  errors: string[];
}

export interface Explanation {
  score: number;
  terms: SharedTerm[];
  /** The related module from which this one has part of its score. */
  lender?: End;
  /** Under `plsa`, the likeliest words of the topic that the two share most. */
  topic?: string[];
}

export interface TopicsAnswer extends Pick<TopicTables, 'terms' | 'iterations' | 'logLikelihood'> {
  mixtures: { title: string; shares: number[] }[];
  /** How many more match the search. */
  omitted: number;
}

export interface Counterparts {
  subject: End;
  /** Its links, best first, then the best of the rest. */
  candidates: { end: End; score: number; linked: boolean; decision?: Decision }[];
  broken: BrokenLink[];
}

export const matrixRequest = defineRequest<MatrixQuery & { known?: string[] }, MatrixAnswer>('trace', 'matrix');
export const explainRequest = defineRequest<MatrixQuery & PairIds, Explanation>('trace', 'explain');
export const topicsRequest = defineRequest<MatrixQuery & { search: string }, TopicsAnswer>('trace', 'topics');
/** With no decision, it takes back the one that is stored. */
export const decideRequest = defineRequest<{ root: string; decision?: Decision } & PairIds, null>('trace', 'decide');
export const reportRequest = defineRequest<MatrixQuery & { format: 'csv' | 'html'; threshold: number }, string>(
  'trace',
  'report',
);
/** For the document or module at a line. */
export const counterpartsRequest = defineRequest<MatrixQuery & { side: Side; uri: string; line: number }, Counterparts>(
  'trace',
  'counterparts',
);

/** The folder to show. It is sent again whenever a file or setting there changes. */
export const folderEvent = defineEvent<{ root: string }>('folder');
/** Never answered: the extension watches the folder until the view cancels this, or closes. */
export const watchRequest = defineRequest<{ root: string }, never>('matrix', 'watch');
/** Opens each place in a column of its own, beside the view. */
export const openRequest = defineRequest<{ places: Pick<End, 'uri' | 'line'>[] }, undefined>('matrix', 'open');
