import { type Classifier, simpleName } from '../../model/class-model';
import type { RcaResult } from '../../rca/result';
import { listOf } from '../../support/wording';
import type { Encoding } from '../encoding';
import type { Evidence } from '../evidence/evidence';
import type { Namer } from '../naming/names';
import type { Suggestion, SuggestionKind } from '../suggestion';

const MOST_CLASSES_NAMED = 3;

/** What the finder of each kind of suggestion works from. */
export interface Study {
  evidence: Evidence;
  encoding: Encoding;
  rca: RcaResult;
  namer: Namer;
  /** The least score on the default list. */
  threshold: number;
}

export interface Finding extends Suggestion {
  /** The ids of the suggestions whose classes it needs, so that it goes when one of them is dismissed. */
  builtOn?: string[];
}

/** Ten hexadecimal digits, from two 32-bit FNV-1a hashes with different primes. Dismissals are stored by it. */
export function idOf(kind: SuggestionKind, parts: readonly string[]): string {
  const text = [kind, ...parts.toSorted()].join('\0');
  let [high, low] = [0x811c9dc5, 0x811c9dc5];
  for (let at = 0; at < text.length; at++) {
    high = Math.imul(high ^ text.charCodeAt(at), 0x01000193);
    low = Math.imul(low ^ text.charCodeAt(at), 0x5bd1e995);
  }
  return [high, low].map((hash) => (hash >>> 12).toString(16).padStart(5, '0')).join('');
}

export const namesOf = (classes: readonly Classifier[]): string[] => classes.map(({ name }) => name);

/** The name that the diagram shows. */
export const classLabel = (each: Classifier): string =>
  each.displayName && !/[\\\n]|<[/a-z]/.test(each.displayName) ? each.displayName : simpleName(each);

/** "Customer and Supplier", qualified where that tells them apart. */
export function classList(classes: readonly Classifier[]): string {
  const labels = classes.map(classLabel);
  return listOf(new Set(labels).size < labels.length ? namesOf(classes) : labels, MOST_CLASSES_NAMED);
}
