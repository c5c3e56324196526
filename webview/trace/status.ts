import type { MatrixAnswer } from '../../src/protocol/trace';
import { countOf } from '../../src/support/wording';
import { describeAccuracy } from '../../src/trace/evaluation';
import { link } from '../shared/controls';
import { type Child, html } from '../shared/dom';
import type { Filter } from './axes';
import type { Board } from './board';

export function statusOf(board: Board, { gold, language }: MatrixAnswer, onFilter: (filter: Filter) => void): Child {
  const processes = (count: number): string => countOf(count, 'process', 'processes');
  const sides = `${processes(board.ends.document.length)} and ${countOf(board.ends.module.length, 'module')}`;
  return [
    html('span', {}, `${countOf(board.linkCount, 'link')} between ${sides}`),
    link(`${processes(board.gapCount('document'))} with no code`, () => onFilter('no-code')),
    link(`${countOf(board.gapCount('module'), 'module')} with no process`, () => onFilter('no-process')),
    gold && html('span', {}, `Against the gold file: ${describeAccuracy(board.accuracy(gold))}`),
    html('span', { class: 'muted language', title: 'The language of the documents' }, language),
  ];
}
