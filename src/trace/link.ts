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

/** The user's word beats the score. */
export function isLinked(score: number, threshold: number, decision?: Decision): boolean {
  // Scores are single-precision, so one that is meant to equal the threshold may lie just under it.
  return decision ? decision === 'confirmed' : score >= threshold - 1e-7;
}

export const describeLoss = ({ missing }: BrokenLink): string =>
  missing === 'both' ? 'both ends are gone' : `the ${missing} is gone`;
