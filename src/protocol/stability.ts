import type { FindingKind, Side } from '../fca/stability/adequacy';
import type { Bounds } from '../fca/stability/bounds';
import type { ContextChange } from '../formats/contexts/edits';
import type { Location, VersionedEdit } from './location';
import { defineRequest } from './request';
import { defineEvent } from './webview';

export type { Bounds, ContextChange, Side };

export interface TaxonomyRef {
  uri: string;
  /** Which context or diagram of the file, from 0. */
  part: number;
}

export interface AdequacyFinding {
  kind: FindingKind;
  side: Side;
  /** Indices on that side. */
  members: number[];
  /** Where the first few of them stand. */
  places: (Location | undefined)[];
  summary: string;
  question: string;
  meaning: string;
}

export interface Question extends AdequacyFinding {
  /** The same for as long as the same names are involved. */
  key: string;
  stability: Bounds;
}

export interface NamedImplication {
  premise: string[];
  conclusion: string[];
}

/** What the user has settled. It goes by names, so that it outlives edits. */
export interface Decisions {
  findings: string[];
  implications: NamedImplication[];
}

export interface Outline {
  /** Indices hold only for this revision of the file. */
  revision: number;
  parts: string[];
  names: Record<Side, readonly string[]>;
  editable: boolean;
  assumption?: string;
}

export interface StabilityState extends Outline {
  /** The first of those not accepted, the most stable first. */
  questions: Question[];
  open: number;
  accepted: number;
  /** For each watched set of names, the highest stability that one of them has now. */
  watched: (Bounds | null)[];
}

export interface ImplicationState extends Outline {
  question?: { premise: number[]; conclusion: number[]; support: number; examples: string[] };
  /** For each accepted implication, why it no longer counts, if so. */
  lapsed: (string | null)[];
}

type Asked = TaxonomyRef & { decisions: Decisions };

export const findingsRequest = defineRequest<{ uri: string; accepted: string[] }, AdequacyFinding[]>(
  'stability',
  'findings',
);
export const stabilityRequest = defineRequest<Asked & { watch: { side: Side; names: string[] }[] }, StabilityState>(
  'stability',
  'questions',
);
export const implicationRequest = defineRequest<Asked, ImplicationState>('stability', 'implication');
/** Refuses a change that contradicts an accepted implication, or an object that doesn't refute `refuting`. */
export const changeRequest = defineRequest<
  Asked & { revision: number; change: ContextChange; refuting?: { premise: number[]; conclusion: number[] } },
  VersionedEdit
>('stability', 'change');

export const saveDecisionsRequest = defineRequest<{ uri: string; decisions: Decisions }, undefined>(
  'exploration',
  'save',
);
export const undoRequest = defineRequest<{ uri: string }, undefined>('exploration', 'undo');

export type ExplorationMode = 'stability' | 'implications';

export interface Explored {
  uri: string;
  mode: ExplorationMode;
}

export const exploreEvent = defineEvent<Explored>('explore');
/** Sent for the file that is explored: at first, and when its text or its decisions change. */
export const refreshEvent = defineEvent<{ uri: string; decisions: Decisions }>('refresh');
