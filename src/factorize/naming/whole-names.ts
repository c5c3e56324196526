import { type Occurrence, oppositeEnd } from '../../model/features';
import { unique } from '../../support/collections';
import type { Clues } from './clues';
import { abilityOf, participleOf, topicOf } from './feature-words';
import { areParties, commonHypernyms, sensesOf } from './hypernyms';
import type { Nouns } from './nouns';
import { commonStart } from './phrases';

/** On the scale of the votes for last words. */
const VOTES = { hypernym: 1.6, ability: 0.8, record: 1.2, container: 0.4, either: 0.25, letter: 1 };

const BOOKKEEPING = /^(?:created?|updated?|modified|deleted)$/;

const holdsParts = (feature: Occurrence): boolean =>
  feature.kind === 'role' &&
  Boolean(feature.element.multiplicity?.includes('*') && oppositeEnd(feature.association, feature.element).aggregation);

interface WholeName {
  words: string[];
  votes: number;
}

/** Names that need no modifier: `MotorVehicle`, `Drawable`, `TableContainer`, `BaseEntity` and, over `A1` and `A2`, `SuperA`. */
export function wholeNames({ names, telling, parents }: Clues, nouns?: Nouns): WholeName[] {
  const found: WholeName[] = [];
  const lastWords = unique(names.map((words) => words.at(-1) ?? ''));
  if (nouns && lastWords.length > 1) {
    const things = names.map((name) => sensesOf(name, nouns));
    const hypernyms = [...(areParties(things) ? [{ words: ['party'], fit: 1 }] : []), ...commonHypernyms(things)];
    for (const [rank, { words, fit }] of hypernyms.entries()) {
      // A parent or a common first word tells more than a dictionary: a `WebClient` and a `WebServer` are no persons.
      found.push({
        words,
        votes: (VOTES.hypernym * fit) / (1 + rank) / (parents.length || commonStart(names).length ? 3 : 1),
      });
    }
  }
  const ability =
    (telling.length <= 2 || telling.every(({ kind }) => kind === 'operation')) && telling.map(abilityOf).find(Boolean);
  if (ability) found.push({ words: [ability], votes: VOTES.ability });
  const part = telling.length <= 2 && telling.find(holdsParts);
  if (part) found.push({ words: [...topicOf(part), 'container'], votes: VOTES.container });
  const stamps = telling.filter(
    (feature) => feature.kind !== 'operation' && topicOf(feature).some((word) => BOOKKEEPING.test(word)),
  );
  if (stamps.length * 3 >= telling.length && stamps.length && !parents.length) {
    found.push({ words: ['base', 'entity'], votes: VOTES.record });
  }
  // With nothing else to go by, it is better to say so than to call it an element.
  if (
    names.length === 2 &&
    lastWords.length === 2 &&
    !parents.length &&
    telling.length > 1 &&
    !telling.some(participleOf)
  ) {
    found.push({ words: [lastWords[0]!, 'or', lastWords[1]!], votes: found.length ? 0 : VOTES.either });
  }
  if (lastWords.length === 1 && /^..?$/.test(lastWords[0]!)) {
    found.push({ words: ['super', ...lastWords], votes: VOTES.letter / (telling.some(participleOf) ? 3 : 1) });
  }
  return found;
}
