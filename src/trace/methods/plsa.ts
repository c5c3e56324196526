import { randomLcg } from 'd3';
import type { Monitor } from '../../support/monitor';
import type { Vector } from '../vectors';

const MOST_ITERATIONS = 500;
/** EM has converged once a step raises the log-likelihood by less than this share of it. */
const LEAST_GAIN = 1e-7;

interface PlsaModel {
  /** P(z|d), at `d * topics + z`. Zero for a text with no words. */
  topicGivenText: Float64Array;
  /** P(w|z), at `w * topics + z`. */
  wordGivenTopic: Float64Array;
  /** At the start of each iteration. */
  logLikelihoods: number[];
}

/** Scales `count` values, `step` apart, to sum to 1. */
function makeDistribution(values: Float64Array, first: number, count: number, step: number): void {
  const end = first + count * step;
  let sum = 0;
  for (let i = first; i < end; i += step) sum += values[i]!;
  if (sum > 0) for (let i = first; i < end; i += step) values[i]! /= sum;
}

/** Hofmann's aspect model, fitted by expectation maximization to word counts n(d,w), of which only the non-zero are visited. */
export function fitPlsa(
  texts: readonly Vector[],
  wordCount: number,
  { topics, seed }: { topics: number; seed: number },
  monitor: Monitor,
): PlsaModel {
  const random = randomLcg(seed);
  let topicGivenText = new Float64Array(texts.length * topics).map(() => 1 - random());
  let wordGivenTopic = new Float64Array(wordCount * topics).map(() => 1 - random());
  const normalize = (): void => {
    for (let d = 0; d < texts.length; d++) makeDistribution(topicGivenText, d * topics, topics, 1);
    for (let z = 0; z < topics; z++) makeDistribution(wordGivenTopic, z, wordCount, topics);
  };

  /** Sums n(d,w) P(z|d,w) by text and by word, and gives the log-likelihood of the model that it started from. */
  const iterate = (): number => {
    const [ofText, ofWord] = [topicGivenText, wordGivenTopic];
    const [byText, byWord] = [new Float64Array(ofText.length), new Float64Array(ofWord.length)];
    let logLikelihood = 0;
    for (const [text, { dimensions: words, weights: counts }] of texts.entries()) {
      monitor.checkpoint();
      const d = text * topics;
      for (let i = 0; i < words.length; i++) {
        const w = words[i]! * topics;
        let wordGivenText = 0;
        for (let z = 0; z < topics; z++) wordGivenText += ofText[d + z]! * ofWord[w + z]!;
        logLikelihood += counts[i]! * Math.log(wordGivenText);
        const scale = counts[i]! / wordGivenText;
        for (let z = 0; z < topics; z++) {
          const expected = scale * ofText[d + z]! * ofWord[w + z]!;
          byText[d + z]! += expected;
          byWord[w + z]! += expected;
        }
      }
    }
    [topicGivenText, wordGivenTopic] = [byText, byWord];
    normalize();
    return logLikelihood;
  };

  normalize();
  const logLikelihoods = [iterate()];
  for (let gain = Infinity; gain > LEAST_GAIN && logLikelihoods.length < MOST_ITERATIONS;) {
    monitor.progress('Fitting topics', logLikelihoods.length / MOST_ITERATIONS);
    const [before, after] = [logLikelihoods.at(-1)!, iterate()];
    logLikelihoods.push(after);
    gain = (after - before) / Math.abs(before);
  }
  return { topicGivenText, wordGivenTopic, logLikelihoods };
}
