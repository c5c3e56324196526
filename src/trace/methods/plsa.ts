import { randomLcg } from 'd3';
import type { Monitor } from '../../support/monitor';
import type { Vector } from '../vectors';

/** A random start is nearly a fixed point, and the first steps away from it gain little. */
const LEAST_ITERATIONS = 20;
const MOST_ITERATIONS = 500;
/**
 * EM has converged once a step raises the log-likelihood by less than this share of it. Further steps only drive the
 * small probabilities to zero, and with them the scores by which most pairs are ranked.
 */
const LEAST_GAIN = 1e-4;

function hasConverged(logLikelihoods: readonly number[]): boolean {
  if (logLikelihoods.length < LEAST_ITERATIONS) return false;
  const [first, second, third] = logLikelihoods.slice(-3) as [number, number, number];
  return third - second <= Math.min(second - first, LEAST_GAIN * -second) || third <= second;
}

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
  const logLikelihoods: number[] = [];
  while (!hasConverged(logLikelihoods) && logLikelihoods.length < MOST_ITERATIONS) {
    monitor.progress('Fitting topics');
    logLikelihoods.push(iterate());
  }
  return { topicGivenText, wordGivenTopic, logLikelihoods };
}
