import type { AnalysisOptions } from '../../options/analysis';
import type { Signals } from './signals';

/** A logistic model of whether a designer would make the class, as `scripts/ranking/fit.ts` prints it. */
export const WEIGHTS: Signals = {
  features: 2.42,
  bestFeature: 1.64,
  operations: 1.74,
  leftBehind: -1.44,
  children: 1.13,
  parallelLinks: 2.57,
  commonWord: 1.07,
  kindExists: -0.85,
  secondParent: -2.3,
  lone: -0.52,
  modelSize: -0.4,
  bias: -3.7,
};

/** The least score of a suggestion on the default list. */
export const THRESHOLDS: Record<AnalysisOptions['sensitivity'], number> = { low: 0.4, normal: 0.12, high: 0.04 };
