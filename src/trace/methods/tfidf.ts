import type { CountedField, Profile } from '../profile';
import { normalize, type Vector } from '../vectors';
import type { Corpus, Space } from './method';

/** The inverse document frequency of each term in one field. It is never zero, so a lone document still matches. */
export function inverseFrequencies(profiles: readonly Profile[], field: CountedField, termCount: number): Float32Array {
  const holders = new Int32Array(termCount);
  for (const { terms, counts } of profiles) {
    const inField = counts[field];
    for (let i = 0; i < terms.length; i++) holders[terms[i]!]! += Number(inField[i]! > 0);
  }
  return new Float32Array(holders).map((count) => Math.log((profiles.length + 1) / (count + 0.5)));
}

/** The baseline: the cosine of log-TF-IDF vectors. */
export function tfidfSpace({ documents, modules, spellings }: Corpus): Space {
  const rarity = inverseFrequencies([...documents, ...modules], 'all', spellings.length);
  const vectorOf = ({ terms, counts }: Profile): Vector =>
    normalize({
      dimensions: terms,
      weights: new Float32Array(counts.all).map((count, i) => (1 + Math.log(count)) * rarity[terms[i]!]!),
    });
  return { dimensionCount: spellings.length, documents: documents.map(vectorOf), modules: modules.map(vectorOf) };
}
