import { compareText, getOrCreate } from '../support/collections';
import type { Monitor } from '../support/monitor';
import type { Decisions } from './feedback';
import { type BrokenLink, type DecidedLink, type Decision, type End, isLinked, type Pair } from './link';
import type { Profile } from './profile';
import { inReadingOrder } from './reading-order';
import { scorePairs, type Scores, type ScoringOptions } from './scoring';
import type { Vocabulary } from './vocabulary';

export interface ProfiledEnd extends End {
  id: string;
  profile: Profile;
}

export interface Matrix extends Scores {
  /** Sorted by id. */
  documents: ProfiledEnd[];
  modules: ProfiledEnd[];
  decisions: Decisions;
  /** Confirmed links with an end that is not in the matrix. */
  broken: BrokenLink[];
}

export interface ScoredPair extends Pair {
  score: number;
  linked: boolean;
  decision?: Decision;
}

const sortedById = (ends: readonly ProfiledEnd[]): ProfiledEnd[] => ends.toSorted((a, b) => compareText(a.id, b.id));
const placesById = (ends: readonly ProfiledEnd[]): Map<string, number> =>
  new Map(ends.map(({ id }, place) => [id, place]));

export function buildMatrix(
  sides: { documents: readonly ProfiledEnd[]; modules: readonly ProfiledEnd[]; vocabulary: Vocabulary },
  decided: readonly DecidedLink[],
  options: ScoringOptions,
  monitor: Monitor,
): Matrix {
  const [documents, modules] = [sortedById(sides.documents), sortedById(sides.modules)];
  const [documentPlaces, modulePlaces] = [placesById(documents), placesById(modules)];
  const decisions = new Map<number, Map<number, Decision>>();
  const broken: BrokenLink[] = [];
  for (const link of decided) {
    const [document, module] = [documentPlaces.get(link.document), modulePlaces.get(link.module)];
    if (document !== undefined && module !== undefined) {
      getOrCreate(decisions, document, () => new Map()).set(module, link.decision);
    } else if (link.decision === 'confirmed') {
      broken.push({ ...link, missing: document === module ? 'both' : module === undefined ? 'module' : 'document' });
    }
  }
  const corpus = {
    documents: documents.map(({ profile }) => profile),
    modules: modules.map(({ profile }) => profile),
    spellings: sides.vocabulary.spellings,
  };
  return { ...scorePairs(corpus, decisions, options, monitor), documents, modules, decisions, broken };
}

export function scoredPair({ rows, threshold, decisions }: Matrix, document: number, module: number): ScoredPair {
  const [score, decision] = [rows[document]![module]!, decisions.get(document)?.get(module)];
  return { document, module, score, linked: isLinked(score, threshold, decision), decision };
}

/** A document's pairs, best first: its links, or all that have a score or a decision. */
export function pairsOf(matrix: Matrix, document: number, which: 'linked' | 'scored'): ScoredPair[] {
  const pairs: ScoredPair[] = [];
  const decided = matrix.decisions.get(document);
  matrix.rows[document]!.forEach((score, module) => {
    const decision = decided?.get(module);
    const isWanted = which === 'linked' ? isLinked(score, matrix.threshold, decision) : score > 0 || decision;
    if (isWanted) pairs.push(scoredPair(matrix, document, module));
  });
  return pairs.sort((a, b) => b.score - a.score);
}

export const linksOf = (matrix: Matrix): ScoredPair[] =>
  inReadingOrder(matrix.documents).flatMap((document) => pairsOf(matrix, document, 'linked'));

/** The documents that have no code, and the modules that have no document. */
export function gapsOf(matrix: Matrix, links: readonly Pair[]): { documents: End[]; modules: End[] } {
  const unlinked = (ends: readonly End[], side: keyof Pair): End[] => {
    const linked = new Set(links.map((link) => link[side]));
    return inReadingOrder(ends).flatMap((place) => (linked.has(place) ? [] : ends[place]!));
  };
  return { documents: unlinked(matrix.documents, 'document'), modules: unlinked(matrix.modules, 'module') };
}
