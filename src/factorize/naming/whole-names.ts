import { type Occurrence, oppositeEnd } from '../../model/features';
import { unique } from '../../support/collections';
import type { Clues } from './clues';
import { abilityOf, participleOf, topicOf } from './feature-words';
import { areParties, commonHypernyms, sensesOf } from './hypernyms';
import type { Nouns } from './nouns';
import { commonStart, eitherOf } from './phrases';

/** On the scale of the votes for last words. */
const VOTES = { hypernym: 1.6, ability: 0.8, record: 1.2, container: 0.4, either: 0.25, letter: 1 };

const BOOKKEEPING = /^(?:created?|updated?|modified|deleted)$/;

const holdsParts = (feature: Occurrence): boolean =>
  feature.kind === 'role' &&
  Boolean(feature.element.multiplicity?.includes('*') && oppositeEnd(feature.association, feature.element).aggregation);

const isStamp = (feature: Occurrence): boolean =>
  feature.kind !== 'operation' && topicOf(feature).some((word) => BOOKKEEPING.test(word));

interface WholeName {
  words: string[];
  votes: number;
}

function dictionaryNames({ names, parents }: Clues, nouns: Nouns): WholeName[] {
  const things = names.map((name) => sensesOf(name, nouns));
  const hypernyms = [...(areParties(things) ? [{ words: ['party'], fit: 1 }] : []), ...commonHypernyms(things)];
  // A parent or a common first word tells more than a dictionary: a `WebClient` and a `WebServer` are no persons.
  const trust = parents.length || commonStart(names).length ? 1 / 3 : 1;
  return hypernyms.map(({ words, fit }, rank) => ({ words, votes: (VOTES.hypernym * fit * trust) / (1 + rank) }));
}

function namesAfterFeatures({ telling, parents }: Clues): WholeName[] {
  const found: WholeName[] = [];
  const areFew = telling.length <= 2;
  const ability = (areFew || telling.every(({ kind }) => kind === 'operation')) && telling.map(abilityOf).find(Boolean);
  if (ability) found.push({ words: [ability], votes: VOTES.ability });
  const part = areFew && telling.find(holdsParts);
  if (part) found.push({ words: [...topicOf(part), 'container'], votes: VOTES.container });
  const stamps = parents.length ? 0 : telling.filter(isStamp).length;
  if (stamps && stamps * 3 >= telling.length) found.push({ words: ['base', 'entity'], votes: VOTES.record });
  return found;
}

/** Names that need no modifier: `MotorVehicle`, `Drawable`, `TableContainer`, `BaseEntity` and, over `A1` and `A2`, `SuperA`. */
export function wholeNames(clues: Clues, nouns?: Nouns): WholeName[] {
  const { names, telling, parents } = clues;
  const lastWords = unique(names.map((words) => words.at(-1) ?? ''));
  const found = [...(nouns && lastWords.length > 1 ? dictionaryNames(clues, nouns) : []), ...namesAfterFeatures(clues)];
  const hasParticiple = telling.some(participleOf);
  // With nothing else to go by, it is better to say so than to call it an element.
  if (names.length === 2 && lastWords.length === 2 && !parents.length && telling.length > (hasParticiple ? 2 : 1)) {
    found.push({ words: eitherOf(names[0]!, names[1]!), votes: found.length ? 0 : VOTES.either });
  }
  if (lastWords.length === 1 && /^\p{Ll}{1,2}$/u.test(lastWords[0]!)) {
    found.push({ words: ['super', ...lastWords], votes: VOTES.letter / (hasParticiple ? 3 : 1) });
  }
  return found;
}
