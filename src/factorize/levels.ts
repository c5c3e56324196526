import type { SuggestionKind } from './suggestion';

/** From the mildest to the gravest. */
export const LEVELS = ['hint', 'information', 'warning'] as const;

export type Level = (typeof LEVELS)[number];

export const LEVEL_OF: Record<SuggestionKind, Level> = {
  'new-superclass': 'information',
  'super-association': 'information',
  'pull-up': 'information',
  'redundant-feature': 'hint',
  'merged-classes': 'warning',
  'merged-associations': 'warning',
};
