import pluralize from 'pluralize';
import { unique } from '../../support/collections';
import type { Nouns, Sense } from './nouns';

/** How many "is a kind of" links may lie between a class's word and the one proposed. */
const MAX_DISTANCE = 5;

/** True of nearly anything, and so no name for a class. */
const VAGUE = new Set(
  `entity physical_entity abstraction object whole thing matter artifact instrumentality living_thing causal_agent
   psychological_feature cognition content attribute relation group measure communication act event state activity
   process part property quality idea concept happening social_group substance message possession quantity`.split(
    /\s+/,
  ),
);

/** What modellers say where WordNet has another word. */
const USUAL_WORDS = new Map(Object.entries({ plane_figure: 'shape', figure: 'shape', writing: 'document' }));

interface Hypernym {
  words: string[];
  /** From 0 to 1: how many of the things it covers, and how closely. */
  fit: number;
}

/** The senses of a name's last two words if they are a compound, or else of its last. */
export function sensesOf(words: readonly string[], nouns: Nouns): Sense[][] {
  for (const noun of [words.slice(-2).join('_'), words.at(-1) ?? '']) {
    const found = noun.length > 2 ? nouns.lineages(noun) : [];
    if (found.length) return found;
  }
  const plural = words.at(-1);
  return plural?.endsWith('s') ? nouns.lineages(pluralize.singular(plural)) : [];
}

/** What most of the things are a kind of, best first: for a car and a truck, "motor vehicle" and then "vehicle". */
export function commonHypernyms(things: readonly Sense[][][]): Hypernym[] {
  const found = new Map<string, { lineage: Sense[]; count: number; fit: number }>();
  for (const senses of things) {
    const counted = new Set<string>();
    for (const [rank, lineage] of senses.entries()) {
      // A word's second sense counts as farther away than its first.
      for (let at = 0; at < lineage.length && at + rank <= MAX_DISTANCE; at++) {
        const { key, word } = lineage[at]!;
        if (VAGUE.has(word) || counted.has(key)) break;
        counted.add(key);
        if (!found.has(key)) found.set(key, { lineage: lineage.slice(at), count: 0, fit: 0 });
        const entry = found.get(key)!;
        entry.count++;
        entry.fit += (1 - (at + rank) / (2 * MAX_DISTANCE)) / things.length;
      }
    }
  }
  const common = [...found.values()].filter(({ count }) => count > 1 && count * 2 >= things.length);
  const [nearest] = common.sort((a, b) => b.count - a.count || b.fit - a.fit);
  if (!nearest) return [];
  const exact = nearest.lineage[0]!;
  const vagueFrom = nearest.lineage.findIndex(({ word }) => VAGUE.has(word));
  const familiar =
    nearest.lineage.slice(0, vagueFrom).find(({ isFamiliar, word }) => isFamiliar && word !== 'adult') ?? exact;
  // A compound such as "health professional" explains itself, unlike "carnivore".
  const isClear = nearest.lineage.some(({ word }) => exact.word.endsWith(`_${word}`));
  const senses = isClear ? [exact, familiar] : [familiar, exact];
  return unique(senses).map(({ word }) => ({
    words: (USUAL_WORDS.get(word) ?? word).toLowerCase().split(/[^A-Za-z]+/),
    fit: (nearest.fit * (nearest.count - 1)) / (things.length - 1),
  }));
}

/** Whether each is a person or an organization, and some may be either, as those who trade are. Modellers say "party". */
export function areParties(things: readonly Sense[][][]): boolean {
  const is = (senses: Sense[][], ...kinds: string[]): boolean =>
    senses[0]?.some(({ word }) => kinds.includes(word)) ?? false;
  return (
    things.every((senses) => is(senses, 'person', 'organization')) &&
    things.some((senses) => is(senses, 'person')) &&
    things.some((senses) => is(senses, 'businessperson', 'organization'))
  );
}
