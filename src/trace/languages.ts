import { stemmer as dutch } from '@orama/stemmers/dutch';
import { stemmer as french } from '@orama/stemmers/french';
import { stemmer as german } from '@orama/stemmers/german';
import { stemmer as indonesian } from '@orama/stemmers/indonesian';
import { stemmer as italian } from '@orama/stemmers/italian';
import { stemmer as portuguese } from '@orama/stemmers/portuguese';
import { stemmer as spanish } from '@orama/stemmers/spanish';
import { francAll } from 'franc-min';
import { stem as english } from 'porter2';
import { deu, eng, fra, ind, ita, nld, por, spa } from 'stopword';
import type { TraceOptions } from '../options/trace';
import type { Artifact } from './artifact';

export type LanguageName = Exclude<TraceOptions['language'], 'auto'>;

interface Language {
  /** ISO 639-3. */
  code: string;
  stopWords: string[];
  /** Takes a word without accents, as code spells it, and first puts back what the stemmer relies on. */
  stem(word: string): string;
}

/** Function words that the library's short list lacks. */
const MORE_ENGLISH = `its not no will shall may when whether which whose why so upon within without per
  either neither nor does done being itself themselves she unless until whenever otherwise cannot`.split(/\s+/);

export const LANGUAGES: Record<LanguageName, Language> = {
  // Orama's English stemmer parts "selection" from "select".
  english: { code: 'eng', stopWords: [...eng, ...MORE_ENGLISH], stem: english },
  french: { code: 'fra', stopWords: fra, stem: (word) => french(word.replace(/ee(s?)$/, 'ée$1')) },
  german: { code: 'deu', stopWords: deu, stem: (word) => german(word.replace(/([aou])e/g, '$1')) },
  italian: { code: 'ita', stopWords: ita, stem: italian },
  spanish: { code: 'spa', stopWords: spa, stem: (word) => spanish(word.replace(/cion$/, 'ción')) },
  indonesian: { code: 'ind', stopWords: ind, stem: indonesian },
  portuguese: { code: 'por', stopWords: por, stem: (word) => portuguese(word.replace(/c(ao|oes)$/, 'ção')) },
  dutch: { code: 'nld', stopWords: nld, stem: dutch },
};

const MOST_SAMPLED_WORDS = 5000;
/** Letter trigrams decide only where there are next to no stop words, as in task labels. */
const TRIGRAM_WEIGHT = 0.1;
/** Business English is so full of Latin words that its trigrams pass for French. */
const ENGLISH_HEAD_START = 0.15;

/** The language of most of the text. */
export function detectLanguage(documents: readonly Artifact[]): LanguageName {
  const text = documents.flatMap(({ passages }) => passages.map((passage) => passage.text)).join(' ');
  const words = text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const step = Math.ceil(words.length / MOST_SAMPLED_WORDS);
  const sample = words.filter((_, place) => place % step === 0);
  const names = Object.keys(LANGUAGES) as LanguageName[];
  const byTrigrams = new Map(francAll(sample.join(' '), { only: names.map((name) => LANGUAGES[name].code) }));
  const evidence = names.map((name) => {
    const stopWords = new Set(LANGUAGES[name].stopWords);
    const share = sample.filter((word) => stopWords.has(word)).length / (sample.length || 1);
    const likeness = (byTrigrams.get(LANGUAGES[name].code) ?? 0) + (name === 'english' ? ENGLISH_HEAD_START : 0);
    return share + TRIGRAM_WEIGHT * likeness;
  });
  return names[evidence.indexOf(Math.max(...evidence))]!;
}
