import type { Family } from '../../rca/family';
import type { RelationalAttribute } from '../../rca/result';
import type { Span } from '../../support/text';
import type { ConceptView } from './concept-view';

export interface Noun {
  one: string;
  many: string;
}

/** An attribute in words: `short` for a card, `full` where there is room. */
export interface Phrase {
  short: string;
  full: string;
  /** Such as "is Order", which the card of Order can do without. */
  repeatsName?: boolean;
  /** Such as "has a role to a Person", which names no feature. */
  isVague?: boolean;
}

/** A suggestion, as far as a lattice knows it. */
export interface Proposal {
  id: string;
  /** It lies at the smallest concept that has these. */
  objects: number[];
  name?: string;
  /** A class that a suggestion in another context needs. It is shown only at a concept with exactly its objects. */
  isSideEffect?: boolean;
}

/** How one context of a family is spoken of. */
export interface Vocabulary {
  label: string;
  noun: Noun;
  objectName(object: number): string;
  /** Where its name stands. */
  objectSpan(object: number): Span | undefined;
  /** Where the cursor counts as being on it. */
  objectRegion(object: number): Span | undefined;
  /** For an attribute that isn't relational. */
  attributePhrase(attribute: number): Phrase;
  attributeSpan(attribute: number): Span | undefined;
  /** Set where suggestions can lie, even if there are none. */
  proposals?: Proposal[];
}

/** A relational family, and the words for it. */
export interface Subject {
  family: Family;
  vocabularies: Vocabulary[];
  /** `target` holds the concept that the attribute speaks of. Undefined if it says nothing. */
  linkPhrase(attribute: RelationalAttribute, target: ConceptView): Phrase | undefined;
}
