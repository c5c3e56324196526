import { countOf } from '../../support/wording';
import { describeAccuracy } from '../../trace/evaluation';
import type { Report } from './report';

export function summaryOf({ matrix, method, language, evaluation }: Report, linkCount: number): string[] {
  const sides = `${countOf(matrix.documents.length, 'document')} and ${countOf(matrix.modules.length, 'module')}`;
  const settings = `${method}, ${language}, threshold ${matrix.threshold}`;
  const lines = [`${countOf(linkCount, 'link')} between ${sides} (${settings}).`];
  if (!evaluation) return lines;
  const ranking = `mean average precision ${evaluation.meanAveragePrecision.toFixed(2)}`;
  return [
    ...lines,
    `Against ${countOf(evaluation.relevant, 'true link')}: ${describeAccuracy(evaluation)}, ${ranking}.`,
  ];
}
