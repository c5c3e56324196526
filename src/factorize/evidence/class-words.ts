import { type Classifier, simpleName } from '../../model/class-model';
import { featureName, type RoleOccurrence } from '../../model/features';
import { wordsOf } from '../../support/wording';

const cache = new WeakMap<Classifier, string[]>();

/** The words of a class's name as written, without its digits and type arguments. */
export function writtenWords(each: Classifier): string[] {
  const shown =
    each.displayName && /^[\p{L}\p{N}_ :.]+(<|$)/u.test(each.displayName) ? each.displayName : simpleName(each);
  return wordsOf(shown.replace(/<.*/, '').replace(/.*[:.]/, '')).filter((word) => /\D/.test(word));
}

/** The same in lower case. */
export function classWords(each: Classifier): string[] {
  if (!cache.has(each))
    cache.set(
      each,
      writtenWords(each).map((word) => word.toLowerCase()),
    );
  return cache.get(each)!;
}

/** The last word says what kind of thing a class is: a `StartEvent` is an event. */
export const headWord = (each: Classifier): string => classWords(each).at(-1) ?? '';

/**
 * What a role's name says besides the name of its type: `source` for `sourceTask : Task`, nothing for `tasks : Task`.
 */
export function roleStem(role: RoleOccurrence, type: Classifier): string {
  // Without its last letter, a word also starts its plural.
  const starts = classWords(type).map((word) => (word.length > 3 ? word.slice(0, -1) : word));
  const isOfType = (word: string): boolean =>
    /^\d/.test(word) || starts.some((start) => word.startsWith(start) && word.length <= start.length + 3);
  return wordsOf(featureName(role))
    .map((word) => word.toLowerCase())
    .filter((word) => !isOfType(word))
    .join('');
}
