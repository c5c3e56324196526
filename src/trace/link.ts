export type Side = 'document' | 'module';
export type Decision = 'confirmed' | 'rejected';

/** One end of a link: a document or a module. */
export interface End {
  /** The path from the workspace folder, with forward slashes. */
  file: string;
  /** Absent for a whole file. */
  part?: string;
  title: string;
  uri: string;
  /** Zero-based. */
  line: number;
}

/** A cell of the matrix, by the places of its ends. */
export interface Pair {
  document: number;
  module: number;
}

/** A decision as it is stored, by the ids of its ends. */
export interface DecidedLink {
  document: string;
  module: string;
  decision: Decision;
}

export interface BrokenLink extends DecidedLink {
  missing: Side | 'both';
}

export const idOf = ({ file, part }: Pick<End, 'file' | 'part'>): string => (part ? `${file}#${part}` : file);

/** Scores meet the threshold in whole thousandths, so that a threshold as shown gives the same links everywhere. */
export const SCORE_STEPS = 1000;

/** Scores are single-precision: one that is meant to be on a step may lie just under it. */
const SLACK = 0.001;

export const inSteps = (score: number): number => Math.floor(score * SCORE_STEPS + SLACK);
export const leastScoreOf = (step: number): number => (step - SLACK) / SCORE_STEPS;

/** The user's word beats the score. */
export function isLinked(score: number, threshold: number, decision?: Decision): boolean {
  return decision ? decision === 'confirmed' : score > 0 && inSteps(score) >= inSteps(threshold);
}

export const DECISION_MARKS = { confirmed: '✓', rejected: '✕' };

/** Whether each word of the search is in the end's title or path. */
export function matchesSearch({ title, file }: End, search: string): boolean {
  const text = `${title} ${file}`.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

export const describeLoss = ({ missing }: BrokenLink): string =>
  `${missing === 'both' ? 'both ends are' : `the ${missing} is`} gone, or no longer traced`;
