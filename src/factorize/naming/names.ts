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
/** Against the winner's votes, the least that make another last word worth offering. */
const LEAST_SUPPORT = 0.12;

/** Gives names for the superclass of some classes: best first, at least one, and none that is taken. */
export type Namer = (sharing: Sharing, alsoTaken?: readonly string[]) => string[];

/** Votes on a name's last word, then puts before each winner what tells it apart. */
export function createNamer(evidence: Evidence, nouns?: Nouns): Namer {
  const getVocabulary = lazy(() => new Vocabulary(evidence));
  return (sharing, alsoTaken = []) => {
    const vocabulary = getVocabulary();
    const clues = cluesTo(sharing, evidence, vocabulary);
    const style = styledLike(sharing.children.map(spokenName));
    // Initials stay in front, as in `IAbstractNode`. A prefix that is a word belongs with its noun: `AbstractLogEncoder`.
    const isWord = clues.prefix.some((word) => vocabulary.spell(word) !== word.toUpperCase());
    const write = (words: string[]): string => {
      const lead = isWord && words[0] === 'abstract' ? ['abstract'] : [];
      return style(unique([...lead, ...clues.prefix, ...words]).map((word) => vocabulary.spell(word)));
    };
    const isFree = (name: string): boolean => !vocabulary.isTaken(name) && !alsoTaken.includes(name);

    const lastWords = voteOnLastWord(clues, vocabulary);
    const whole = wholeNames(clues, nouns);
    for (const { words, votes } of whole) lastWords.add(words.at(-1)!, votes);
    const choices: string[][] = [];
    const offered = new Set<string>();
    // The same words in another order are no new idea.
    const isFresh = (words: string[]): boolean => !offered.has(words.toSorted().join()) && isFree(write(words));
    const ranked = lastWords.best(Infinity);
    for (const last of ranked) {
      if (choices.length && lastWords.of(last) < LEAST_SUPPORT * lastWords.of(ranked[0]!)) break;
      const ready = whole.flatMap(({ words }) => (words.at(-1) === last ? [words] : []));
      const [best, ...others] = [...ready, ...phrasesEndingIn(last, clues, vocabulary)].filter(isFresh);
      if (!best) continue;
      offered.add(best.toSorted().join());
      if (choices.push([best, ...others].map(write)) === NAMES_OFFERED) break;
    }
    // The best name for each last word comes before any second best.
    const names = unique([...choices.map(([best]) => best!), ...choices.flat()]);
    for (let number = 1; !names.length; number++) names.push(...[`NewClass${number}`].filter(isFree));
    return names.slice(0, NAMES_OFFERED);
  };
}
