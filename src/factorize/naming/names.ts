import { lazy } from '../../support/lazy';
import { unique } from '../../support/collections';
import { spokenName } from '../evidence/class-words';
import type { Evidence } from '../evidence/evidence';
import type { Sharing } from '../evidence/sharing';
import { cluesTo } from './clues';
import { voteOnLastWord } from './last-words';
import { phrasesEndingIn } from './modifiers';
import type { Nouns } from './nouns';
import { styledLike } from './phrases';
import { Vocabulary } from './vocabulary';
import { wholeNames } from './whole-names';

const NAMES_OFFERED = 3;

/** Gives names for the superclass of some classes: best first, at least one, and none that is taken. */
export type Namer = (sharing: Sharing, alsoTaken?: readonly string[]) => string[];

/** Votes on a name's last word, then puts before each winner what tells it apart. */
export function createNamer(evidence: Evidence, nouns?: Nouns): Namer {
  const getVocabulary = lazy(() => new Vocabulary(evidence));
  return (sharing, alsoTaken = []) => {
    const vocabulary = getVocabulary();
    const clues = cluesTo(sharing, evidence, vocabulary);
    const style = styledLike(sharing.children.map(spokenName));
    const write = (words: string[]): string =>
      style(unique([...clues.prefix, ...words]).map((word) => vocabulary.spell(word)));
    const isFree = (name: string): boolean => !vocabulary.isTaken(name) && !alsoTaken.includes(name);

    const lastWords = voteOnLastWord(clues, vocabulary);
    const whole = wholeNames(clues, nouns);
    for (const { words, votes } of whole) lastWords.add(words.at(-1)!, votes);
    const choices: string[][] = [];
    const offered = new Set<string>();
    // The same words in another order are no new idea.
    const isFresh = (words: string[]): boolean => !offered.has(words.toSorted().join()) && isFree(write(words));
    for (const last of lastWords.best(Infinity)) {
      const ready = whole.flatMap(({ words }) => (words.at(-1) === last ? [words] : []));
      const [best, second] = [...ready, ...phrasesEndingIn(last, clues, vocabulary)].filter(isFresh);
      if (!best) continue;
      offered.add(best.toSorted().join());
      if (choices.push(second ? [write(best), write(second)] : [write(best)]) === NAMES_OFFERED) break;
    }
    // The best name for each last word comes before any second best.
    const names = unique([0, 1].flatMap((choice) => choices.flatMap((group) => group[choice] ?? [])));
    for (let number = 1; !names.length; number++) names.push(...[`NewClass${number}`].filter(isFree));
    return names.slice(0, NAMES_OFFERED);
  };
}
