import '../shared/base.css';
import './heat-map.css';
import './trace.css';
import {
  decideRequest,
  folderEvent,
  type MatrixAnswer,
  type MatrixQuery,
  type PairIds,
  reportRequest,
  topicsRequest,
  watchRequest,
} from '../../src/protocol/trace';
import { type Decision, idOf, type Pair } from '../../src/trace/link';
import { onEvent, request } from '../shared/channel';
import { button, link } from '../shared/controls';
import { fill, html } from '../shared/dom';
import { save } from '../shared/editor';
import { persistedState } from '../shared/state';
import { announce, emptyState, notice } from '../shared/states';
import { Task } from '../shared/task';
import { arrange } from './axes';
import { Board } from './board';
import { Details } from './details';
import { HeatMap } from './heat-map';
import { Loader } from './loader';
import { nothingFound, noticesOf } from './notices';
import { nextOpenLink, selectedEnds, selectedGroups, selectedPair } from './selection';
import { statusOf } from './status';
import { createToolbar, type ViewState } from './toolbar';
import { topicTables } from './topics';

const state = persistedState<ViewState>({
  search: '',
  filter: 'all',
  order: 'name',
  grouped: true,
  folded: [],
  showsTopics: false,
});
let root = '';
let watching: AbortController | undefined;
let shown: { answer: MatrixAnswer; board: Board } | undefined;

const failure = html('div');
const notices = html('div', { class: 'notices' });
const status = html('footer', { class: 'row status' });
const placeholder = html('div', { class: 'placeholder' });
const topics = html('div', { class: 'topics', tabindex: 0, role: 'region', 'aria-label': 'Topics', hidden: true });

const showFailure = (message: string): void =>
  void fill(failure, notice('error', `${message} `, link('Refresh', refresh)));
const errand = new Task({ onError: showFailure });
const loader = new Loader({
  onAnswer,
  onError: showFailure,
  onCancel: () => fill(failure, notice('info', 'Tracing was cancelled. ', link('Resume', refresh))),
});
const toolbar = createToolbar(state.value, change, (format) => void exportAs(format));
const details = new Details({ onDecide: decide, onPick: pick });
const heatMap = new HeatMap({ onMove: showDetails, onActivate: activate, onKey: press });
const matrix = html('div', { class: 'matrix', hidden: true }, heatMap.element, details.element);

const shownQuery = (): MatrixQuery => ({ root, method: shown?.answer.method });

function refresh(): void {
  loader.refresh({ root, method: state.value.method });
}

function change(changes: Partial<ViewState>): void {
  // The toolkit also reports the values that the page gives its lists.
  if (changes.method && changes.method === (state.value.method ?? shown?.answer.method)) return;
  state.update(changes);
  if (changes.method) refresh();
  else render();
}

function onAnswer(answer: MatrixAnswer): void {
  shown = { answer, board: answer.grid ? new Board(answer.grid) : shown!.board };
  fill(failure);
  fill(
    notices,
    noticesOf(answer, shown.board.grid, (broken) => void store(broken)),
  );
  render();
}

function render(): void {
  if (!shown) return;
  const { answer, board } = shown;
  board.cut(state.value.threshold);
  const axes = arrange(board, state.value);
  const sides = ['document', 'module'] as const;
  const missing = sides.find((side) => !board.ends[side].length);
  const showsTopics = !missing && state.value.showsTopics && answer.method === 'plsa';
  const isBlank = !showsTopics && sides.some((side) => !axes[side].lines.length);
  toolbar.element.hidden = status.hidden = Boolean(missing);
  topics.hidden = !showsTopics;
  matrix.hidden = isBlank || showsTopics;
  placeholder.hidden = !isBlank;
  if (missing) return void fill(placeholder, nothingFound(missing, answer));

  toolbar.show(board, answer.method, state.value);
  fill(
    status,
    statusOf(board, answer, (filter) => change({ filter })),
  );
  if (showsTopics) return void showTopics();
  if (isBlank) {
    const showAll = state.value.filter !== 'all' && button('Show everything', () => change({ filter: 'all' }));
    return void fill(
      placeholder,
      emptyState('Nothing to show', 'No process or module passes the search and the filter.', showAll),
    );
  }
  heatMap.show(board, axes);
  showDetails();
}

async function showTopics(): Promise<void> {
  const tables = await errand.run(topicsRequest, { ...shownQuery(), search: state.value.search });
  if (tables) fill(topics, topicTables(tables));
}

function showDetails(): void {
  const sheet = heatMap.sheet!;
  const { board } = sheet;
  const [pair, { document, module }] = [selectedPair(sheet), selectedEnds(sheet)];
  if (pair) details.showPair(board, board.cellAt(pair), shownQuery());
  else if (document !== undefined) details.showEnd(board, 'document', document);
  else if (module !== undefined) details.showEnd(board, 'module', module);
  else details.showHelp();
}

function pick({ document, module }: Pair): void {
  const { axes } = heatMap.sheet!;
  heatMap.moveTo({ document: axes.document.lineOf[document]!, module: axes.module.lineOf[module]! });
  heatMap.element.focus();
}

function activate(): void {
  const [groups, { folded }] = [selectedGroups(heatMap.sheet!), state.value];
  if (!groups.length) return void details.openBoth();
  change({ folded: [...folded, ...groups].filter((key) => folded.includes(key) !== groups.includes(key)) });
}

function press({ key, shiftKey }: KeyboardEvent): boolean {
  const goToNext = (): void => {
    const spot = nextOpenLink(heatMap.sheet!, shiftKey ? -1 : 1);
    if (spot) heatMap.moveTo(spot);
    else announce('No link is left to review.');
  };
  const actions: Record<string, () => void> = {
    c: () => decide('confirmed'),
    r: () => decide('rejected'),
    delete: decide,
    backspace: decide,
    n: goToNext,
  };
  const action = actions[key.toLowerCase()];
  action?.();
  return Boolean(action);
}

/** The cell shows the decision at once, and goes back if it can't be stored. */
function decide(decision?: Decision): void {
  const { board } = heatMap.sheet!;
  const pair = selectedPair(heatMap.sheet!);
  const before = pair && board.cellAt(pair).decision;
  if (!pair || before === decision) return;
  const mark = (shownDecision?: Decision): void => (board.decide(pair, shownDecision), render());
  mark(decision);
  announce(decision ?? 'Decision taken back');
  const ids = { document: idOf(board.ends.document[pair.document]!), module: idOf(board.ends.module[pair.module]!) };
  void store(ids, decision).then((isStored) => isStored || mark(before));
}

async function store({ document, module }: PairIds, decision?: Decision): Promise<boolean> {
  try {
    await request(decideRequest, { root, document, module, decision });
    refresh();
    return true;
  } catch (error) {
    showFailure(`The decision was not stored. ${(error as Error).message}`);
    return false;
  }
}

async function exportAs(format: 'csv' | 'html'): Promise<void> {
  const content = await errand.run(
    reportRequest,
    { ...shownQuery(), format, threshold: shown!.board.threshold },
    'Exporting',
  );
  if (!content) return;
  const fileName = `traceability.${format}`;
  await save({ fileName, near: `${root}/${fileName}`, content }).catch((error: Error) => showFailure(error.message));
}

onEvent(folderEvent, (folder) => {
  if (folder.root !== root) {
    watching?.abort();
    watching = new AbortController();
    request(watchRequest, folder, { signal: watching.signal }).catch(() => undefined);
    // What is on screen belongs to the other folder, and no decision may be made on it.
    shown = undefined;
    matrix.hidden = true;
    fill(notices);
  }
  root = folder.root;
  refresh();
});

document.body.append(
  toolbar.element,
  loader.task.element,
  errand.element,
  failure,
  notices,
  placeholder,
  topics,
  matrix,
  status,
);
