import type { AnalysisOptions } from '../../options/analysis';
import type { Signals } from './signals';

/** A logistic model of whether a designer would make the class, as `scripts/ranking/fit.ts` prints it. */
export const WEIGHTS: Signals = {
  features: 2.4,
  bestFeature: 1.4,
  operations: 1,
  leftBehind: -1.35,
  children: 1,
  parallelLinks: 2.1,
  commonWord: 1.1,
  kindExists: -1.2,
  secondParent: -2.4,
  lone: -0.5,
  modelSize: -0.33,
  bias: -3.8,
};

/** The least score of a suggestion on the default list. */
export const THRESHOLDS: Record<AnalysisOptions['sensitivity'], number> = { low: 0.4, normal: 0.12, high: 0.04 };
