import {
  type Explanation,
  explainRequest,
  FAINTEST_SCORE,
  type MatrixQuery,
  openRequest,
} from '../../src/protocol/trace';
import { Cancelled } from '../../src/support/monitor';
import { countOf } from '../../src/support/wording';
import type { Occurrence } from '../../src/trace/explanation';
import { type Decision, DECISION_MARKS, type End, idOf, type Pair, type Side } from '../../src/trace/link';
import { request } from '../shared/channel';
import { button, link } from '../shared/controls';
import { type Child, fill, html, icon } from '../shared/dom';
import { notice } from '../shared/states';
import { type Board, type Cell, opposite } from './board';

const MOST_COUNTERPARTS = 40;
const ICONS = { document: 'book', module: 'symbol-class' };
const KEYS = [
  ['Arrows', 'Move'],
  ['N, Shift+N', 'Next or previous link to review'],
  ['C', 'Confirm'],
  ['R', 'Reject'],
  ['Delete', 'Take the decision back'],
  ['Enter', 'Open both ends, or fold a group'],
];

interface DetailsListeners {
  onDecide(decision?: Decision): void;
  onPick(pair: Pair): void;
}

export const openPlaces = (...places: Pick<End, 'uri' | 'line'>[]): void =>
  void request(openRequest, { places: places.map(({ uri, line }) => ({ uri, line })) });

const endOf = (side: Side, end: End): HTMLElement =>
  html(
    'div',
    { class: 'end' },
    icon(ICONS[side]),
    link(end.title, () => openPlaces(end)),
    html('span', { class: 'muted' }, end.file),
  );

function termTable({ terms }: Explanation, ends: Record<Side, End>): HTMLElement {
  const place = ({ uri, title }: End, { word, line }: Occurrence): HTMLElement =>
    link(word, () => openPlaces({ uri, line }), { title: `Open ${title} at line ${line + 1}` });
  const rows = terms.map(({ share, inDocument, inModule }) => {
    const percent = html('td', { class: 'share' }, `${Math.round(100 * share)}%`);
    percent.style.setProperty('--score', String(share));
    const field = html('span', { class: 'muted' }, inModule.field !== 'body' && ` (${inModule.field})`);
    return html(
      'tr',
      {},
      html('td', {}, place(ends.document, inDocument)),
      html('td', {}, place(ends.module, inModule), field),
      percent,
    );
  });
  const heads = ['In the process', 'In the code', 'Weight'].map((name) => html('th', { scope: 'col' }, name));
  return html('table', { class: 'terms' }, html('caption', {}, 'Shared terms'), html('tr', {}, heads), rows);
}

function reasonsOf(explanation: Explanation, ends: Record<Side, End>): Child {
  const { score, terms, lender, topic } = explanation;
  const isUnexplained = !terms.length && !lender && !topic && score >= FAINTEST_SCORE;
  return [
    terms.length ? termTable(explanation, ends) : html('p', { class: 'muted' }, 'The two share no terms.'),
    lender &&
      html(
        'p',
        {},
        'Part of the score comes from ',
        link(lender.title, () => openPlaces(lender)),
        ', which matches better and is tied to this module by a reference.',
      ),
    isUnexplained && html('p', {}, 'The score comes from similar processes and related modules.'),
    topic && html('p', {}, `The topic that they share most: ${topic.join(', ')}.`),
  ];
}

/** The pane that explains what the cursor is on. */
export class Details {
  readonly element = html('aside', { class: 'details', 'aria-label': 'Details' });
  private readonly verdict = html('p', { class: 'verdict' });
  private readonly reasons = html('div');
  private readonly actions = html('div', { class: 'row' });
  private readonly buttons = {
    confirm: button('Confirm', () => this.listeners.onDecide('confirmed'), { appearance: 'primary', title: 'C' }),
    reject: button('Reject', () => this.listeners.onDecide('rejected'), { title: 'R' }),
    undo: button('Take back', () => this.listeners.onDecide(), { title: 'Delete' }),
  };
  private shown?: {
    ids: string;
    ends: Record<Side, End>;
    board?: Board;
    explanation?: Promise<Explanation | undefined>;
    score?: number;
  };
  private shownEnd?: End;
  private asking?: AbortController;

  constructor(private readonly listeners: DetailsListeners) {
    fill(
      this.actions,
      Object.values(this.buttons),
      button('Open both', () => void this.openEnds(), { title: 'Enter' }),
    );
  }

  showHelp(): void {
    const keys = KEYS.map(([key, effect]) => [html('dt', {}, key), html('dd', {}, effect)]);
    this.replace(
      html('p', {}, 'Select a cell to see why it is linked, or a header to list its links.'),
      html('dl', { class: 'keys muted' }, keys),
    );
  }

  showEnd(board: Board, side: Side, place: number): void {
    const other = opposite(side);
    const items = board
      .cellsOf(side, place)
      .slice(0, MOST_COUNTERPARTS)
      .map((cell) => {
        const mark = cell.decision ? DECISION_MARKS[cell.decision] : board.isLinked(cell) && '●';
        const name = link(board.ends[other][cell[other]]!.title, () => this.listeners.onPick(cell));
        return html(
          'li',
          { title: board.verdictOn(cell) },
          html('span', { class: 'muted' }, cell.score.toFixed(2)),
          html('span', {}, mark),
          name,
        );
      });
    const summary = html('p', { class: 'verdict' }, countOf(board.standings[side][place]!.links, 'link'));
    this.replace(endOf(side, board.ends[side][place]!), summary, html('ul', { class: 'counterparts' }, items));
    this.shownEnd = board.ends[side][place];
  }

  /** For the pair that is shown already, only what has changed is replaced, so that the focus stays. */
  showPair(board: Board, cell: Cell, query: MatrixQuery): void {
    const ends = { document: board.ends.document[cell.document]!, module: board.ends.module[cell.module]! };
    const ids = { document: idOf(ends.document), module: idOf(ends.module) };
    if (this.shown?.ids !== JSON.stringify(ids)) {
      this.replace(
        endOf('document', ends.document),
        endOf('module', ends.module),
        this.verdict,
        this.actions,
        fill(this.reasons),
      );
      this.shown = { ids: JSON.stringify(ids), ends };
    }
    const { shown } = this;
    const showVerdict = (score: number): HTMLElement =>
      fill(this.verdict, `Score ${score.toFixed(2)}, ${board.verdictOn(cell)}`);
    showVerdict(cell.score || (shown.score ?? 0));
    this.buttons.undo.hidden = !cell.decision;
    if (shown.board === board) return;
    Object.assign(shown, { board, ends });
    this.asking?.abort();
    this.asking = new AbortController();
    shown.explanation = request(explainRequest, { ...query, ...ids }, { signal: this.asking.signal }).then(
      (explanation) => {
        showVerdict((shown.score = cell.score || explanation.score));
        fill(this.reasons, reasonsOf(explanation, ends));
        return explanation;
      },
      (error: Error) => void (error instanceof Cancelled || fill(this.reasons, notice('error', error.message))),
    );
  }

  /** Those of a pair open at the lines of its weightiest shared term. */
  async openEnds(): Promise<void> {
    if (this.shownEnd) openPlaces(this.shownEnd);
    if (!this.shown) return;
    const { document, module } = this.shown.ends;
    const term = (await this.shown.explanation)?.terms[0];
    openPlaces({ ...document, ...term?.inDocument }, { ...module, ...term?.inModule });
  }

  private replace(...content: Child[]): void {
    this.asking?.abort();
    this.shown = this.shownEnd = undefined;
    fill(this.element, content);
  }
}
