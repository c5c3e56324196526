import { FAINTEST_SCORE, type Method } from '../../src/protocol/trace';
import { SCORE_STEPS } from '../../src/trace/link';
import { button, checkbox, dropdown, iconButton, searchField, slider } from '../shared/controls';
import { html } from '../shared/dom';
import type { Arrangement, Filter, Order } from './axes';
import type { Board } from './board';

export interface ViewState extends Arrangement {
  /** Each is absent until the user departs from the settings. */
  method?: Method;
  threshold?: number;
  showsTopics: boolean;
}

const FILTERS: { value: Filter; label: string }[] = [
  { value: 'all', label: 'Everything' },
  { value: 'linked', label: 'Only what is linked' },
  { value: 'no-code', label: 'Processes with no code' },
  { value: 'no-process', label: 'Code with no process' },
];
const ORDERS: { value: Order; label: string }[] = [
  { value: 'name', label: 'By name' },
  { value: 'links', label: 'By most links' },
  { value: 'match', label: 'By best match' },
];
const METHODS: { value: Method; label: string }[] = [
  { value: 'hybrid', label: 'Hybrid' },
  { value: 'plsa', label: 'PLSA' },
  { value: 'tfidf', label: 'TF-IDF' },
];

interface Toolbar {
  element: HTMLElement;
  show(board: Board, method: Method, state: ViewState): void;
}

export function createToolbar(
  initial: ViewState,
  change: (changes: Partial<ViewState>) => void,
  onExport: (format: 'csv' | 'html') => void,
): Toolbar {
  const filter = dropdown('Show', FILTERS, initial.filter, (value) => change({ filter: value }));
  const method = dropdown('Method', METHODS, initial.method ?? 'hybrid', (value) =>
    change({ method: value, threshold: undefined }),
  );
  const step = 1 / SCORE_STEPS;
  const threshold = slider('Threshold', { min: 0, max: 1, step, value: 0 }, (value) =>
    change({ threshold: Math.max(value, FAINTEST_SCORE) }),
  );
  const shownThreshold = html('output', { 'aria-hidden': true });
  const reset = iconButton('discard', 'Reset the threshold', () => change({ threshold: undefined }));
  const topics = checkbox('Topics', initial.showsTopics, (showsTopics) => change({ showsTopics }));
  const element = html(
    'div',
    { class: 'toolbar', role: 'group', 'aria-label': 'Matrix', hidden: true },
    searchField('Search', (search) => change({ search }), { value: initial.search }),
    filter,
    dropdown('Sort', ORDERS, initial.order, (order) => change({ order })),
    checkbox('Group by folder', initial.grouped, (grouped) => change({ grouped })),
    html(
      'span',
      { class: 'row threshold' },
      html('span', { 'aria-hidden': true }, 'Threshold'),
      threshold,
      shownThreshold,
      reset,
    ),
    method,
    topics,
    html(
      'span',
      { class: 'row exports' },
      button('CSV', () => onExport('csv'), { title: 'Export the links as CSV' }),
      button('HTML', () => onExport('html'), { title: 'Export a report as HTML' }),
    ),
  );
  return {
    element,
    show(board, shownMethod, state) {
      method.value = state.method ?? shownMethod;
      filter.value = state.filter;
      threshold.valueAsNumber = board.threshold;
      shownThreshold.value = board.threshold.toFixed(3);
      reset.disabled = state.threshold === undefined;
      topics.hidden = shownMethod !== 'plsa';
    },
  };
}
