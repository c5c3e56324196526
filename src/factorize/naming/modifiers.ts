import { unique } from '../../support/collections';
import type { Clues } from './clues';
import { participleOf, topicOf } from './feature-words';
import { isGeneral } from './last-words';
import { eitherOf, Votes } from './phrases';
import type { Vocabulary } from './vocabulary';

/** The share of the children that must have a word for it to describe them all; half as many if a feature has it too. */
const MOST = 0.6;
/** A word is too wide a name by itself if fewer of the classes that end in it are among the children. */
const LEAST_SHARE_OF_WORD = 0.25;
/** A class with more children than this is one of the model's roots, and needs no modifier. */
const MANY_CHILDREN = 8;

/** The words that most of the children have, and that none has after `last`, in their order. */
function commonWordsBefore(last: string, { names, inNames, inFeatures }: Clues): string[] {
  const distances = new Votes();
  const misplaced = new Set([last, 'abstract']);
  for (const words of names) {
    const end = words.includes(last) ? words.lastIndexOf(last) : words.length;
    words.forEach((word, at) => (at < end ? distances.add(word, (end - at) / inNames.of(word)) : misplaced.add(word)));
  }
  const isCommon = (word: string): boolean =>
    inNames.of(word) > 1 && inNames.of(word) / names.length > (inFeatures.has(word) ? MOST / 2 : MOST);
  return distances.best(Infinity).filter((word) => word.length > 1 && !misplaced.has(word) && isCommon(word));
}

/** What the features are about: a lone feature's name, or the word that several have. */
function topicWords({ telling, inFeatures }: Clues): string[] {
  return telling.length === 1 ? topicOf(telling[0]!) : inFeatures.best(1).filter((word) => inFeatures.of(word) >= 1);
}

/** Two classes go by their names, and more by their two last words. */
function eitherEndingIn(last: string, kinds: string[], names: string[][]): string[] {
  const pair = names.length === 2 ? names : kinds.map((word) => [word]);
  const [first, second] = pair[0]!.at(-1) === last ? pair.toReversed() : pair;
  return eitherOf(first!, second!);
}

/** The names that end in a word, best first, whether or not they are taken. */
export function phrasesEndingIn(last: string, clues: Clues, vocabulary: Vocabulary): string[][] {
  const { names, inNames, telling, inFeatures } = clues;
  const common = commonWordsBefore(last, clues);
  const participle = telling.length <= 2 ? telling.map(participleOf).find(Boolean) : undefined;
  const topic = topicWords(clues).filter((word) => word !== last);
  const named = topic.filter((word) => inNames.has(word));
  const byFeature = participle ? [participle] : named.length ? named : topic.slice(-2);

  const isOwnWord = inNames.has(last) && inNames.of(last) >= LEAST_SHARE_OF_WORD * vocabulary.lastWords.of(last);
  const isRoot = names.length > MANY_CHILDREN && !participle && telling.length > 1;
  // A pilot and a car may be named elements, but they aren't named cars.
  const fitsAll = inNames.of(last) * 2 > names.length || isGeneral(last, clues, vocabulary);
  const kinds = unique(names.map((words) => words.at(-1) ?? ''));
  const usesFeature = fitsAll && byFeature.length > 0 && (participle || named.length || !isOwnWord);
  return [
    (common.length > 0 || isOwnWord || isRoot) && common,
    usesFeature && (participle ? [participle, ...common] : unique([...common, ...byFeature])),
    (inNames.has(last) || inFeatures.has(last)) && common,
    fitsAll && ['abstract', ...common],
    fitsAll && ['base', ...common],
    kinds.length === 2 && kinds.includes(last) && eitherEndingIn(last, kinds, names).slice(0, -1),
  ].flatMap((words) => (words ? [[...words, last]] : []));
}
