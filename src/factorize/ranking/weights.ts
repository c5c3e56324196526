import type { AnalysisOptions } from '../../options/analysis';
import type { Signals } from './signals';

/** A logistic model of whether a designer would make the class, as `scripts/ranking/fit.ts` prints it. */
export const WEIGHTS: Signals = {
  features: 2.41,
  bestFeature: 1.72,
  operations: 1.77,
  leftBehind: -1.44,
  children: 1.12,
  parallelLinks: 2.53,
  commonWord: 1.06,
  kindExists: -0.88,
  secondParent: -2.26,
  lone: -0.73,
  modelSize: -0.42,
  bias: -3.69,
};

/** The least score of a suggestion on the default list. */
export const THRESHOLDS: Record<AnalysisOptions['sensitivity'], number> = { low: 0.4, normal: 0.11, high: 0.04 };

/**
 * The score of a change that needs no new class, which the weights know nothing of. It falls once the model has over
 * 100 classes for each duplicate that goes, as a large model has many small coincidences.
 */
export const scoreWithoutNewClass = (duplicates: number, classCount: number): number =>
  0.3 * Math.min(1, (100 * duplicates) / classCount);
