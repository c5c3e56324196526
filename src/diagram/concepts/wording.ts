import { featureLabel } from '../../factorize/labels';
import type { Occurrence } from '../../model/features';
import { wordsOf } from '../../support/wording';
import type { Line } from '../picture';
import type { Phrase, Vocabulary } from './subject';

/** `brief` leaves out the attributes of a concept that has an object's name, and `counts` replaces the names. */
export type Labels = 'full' | 'brief' | 'counts';

/** A context with more objects is a data set, whose objects are counted rather than named. */
const MOST_NAMED_OBJECTS = 2000;

export const defaultLabels = ({ proposals }: Vocabulary, objectCount: number): Labels =>
  !proposals && objectCount > MOST_NAMED_OBJECTS ? 'counts' : 'full';

export const plainPhrase = (text: string): Phrase => ({ short: text, full: text });

/** A feature as a class diagram writes it. */
export const declarationText = (feature: Occurrence): string =>
  featureLabel(feature, { typed: true }).replace(/ : untyped$/, '');

export function shareOf(count: number, total: number): string {
  const percent = total && (100 * count) / total;
  const isNearAnEnd = (percent > 0 && percent < 1) || (percent > 99 && percent < 100);
  return `${Number(percent.toFixed(isNearAnEnd ? 2 : 0))}%`;
}

/** "a Car", "an Order", "a User". */
export function withArticle(name: string): string {
  const [word = ''] = wordsOf(name);
  const opensWithVowel = /^\p{Lu}+$/u.test(word)
    ? /^[AEFHILMNORSX]/.test(word)
    : /^(?!uni|us[aeu]|eu)[aeiou]/i.test(word);
  return `${opensWithVowel ? 'an' : 'a'} ${name}`;
}

/** "Car or Bus", or "Car, Bus or 3 more". */
export function anyOf(names: readonly string[], count = names.length): string {
  const shown = count > 3 ? [...names.slice(0, 2), `${(count - 2).toLocaleString('en')} more`] : names;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} or ${shown.at(-1)}`;
}

/** At most `most` lines, of which the last counts the rest. */
export function capped(lines: Line[], most: number): Line[] {
  if (lines.length <= most) return lines;
  return [
    ...lines.slice(0, most - 1),
    { text: `+ ${(lines.length - most + 1).toLocaleString('en')} more`, tone: 'muted' },
  ];
}
