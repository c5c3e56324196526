import { headWord } from '../evidence/class-words';
import type { Clues } from './clues';
import { Votes } from './phrases';
import type { Vocabulary } from './vocabulary';

/** What each source of a name's last word counts for, if it is unanimous. */
const VOTES = {
  endsNames: 3,
  inNames: 2,
  startsNames: 1.2,
  inNamesAndFeatures: 0.45,
  endsOneName: 0.7,
  inFeatures: 0.1,
  endsParent: 0.6,
  habit: 1,
};
const LAST_RESORTS = { element: 0.55, object: 0.1 };

/** A last word that fewer of the model's superclasses have is no habit. */
const LEAST_HABIT = 0.12;

const NO_NOUN = /^(?:\p{Ll}{0,2}|abstract|base|generic|general|default|.*[^e]ed)$/u;

/** Votes on the word that says what kind of thing the new class is. */
export function voteOnLastWord({ names, inNames, inFeatures, parents }: Clues, vocabulary: Vocabulary): Votes {
  const votes = new Votes();
  const vote = (word: string, count: number): void => {
    if (count > 0 && !NO_NOUN.test(word)) votes.add(word, count);
  };
  // One class alone says nothing about the others.
  const agreement = (count: number): number => Math.max(0, count - 1) / (names.length - 1 || 1);

  const [last, first] = [new Votes(), new Votes()];
  for (const words of names) {
    last.add(words.at(-1) ?? '', 1);
    if (words.length > 1) first.add(words[0]!, 1);
  }
  for (const [word, count] of inNames) {
    // Nor do a few of many.
    if (count * 3 < names.length && !inFeatures.has(word)) continue;
    vote(word, VOTES.endsNames * agreement(last.of(word)) ** 1.5);
    vote(word, (first.of(word) === count ? VOTES.startsNames : VOTES.inNames) * agreement(count));
    vote(word, VOTES.inNamesAndFeatures * Math.min(1, inFeatures.of(word)) * Math.sqrt(count / names.length));
    vote(word, (VOTES.endsOneName * last.of(word)) / names.length);
  }
  for (const [word, count] of inFeatures) vote(word, VOTES.inFeatures * Math.min(2, count));
  for (const parent of parents) vote(headWord(parent), VOTES.endsParent / Math.sqrt(parents.length));
  for (const [word, share] of vocabulary.habits) if (share >= LEAST_HABIT) vote(word, VOTES.habit * Math.sqrt(share));
  for (const [word, count] of Object.entries(LAST_RESORTS)) vote(word, count);
  return votes;
}

/** Whether a word is one that the model, or anyone, uses for a superclass of any sort. */
export const isGeneral = (word: string, { parents }: Clues, { habits }: Vocabulary): boolean =>
  Object.hasOwn(LAST_RESORTS, word) ||
  habits.of(word) >= LEAST_HABIT ||
  parents.some((each) => headWord(each) === word);
