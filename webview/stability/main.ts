import '../shared/base.css';
import './stability.css';
import {
  type ExplorationMode,
  exploreEvent,
  implicationRequest,
  type Outline,
  refreshEvent,
  stabilityRequest,
} from '../../src/protocol/stability';
import { countOf } from '../../src/support/wording';
import { onEvent } from '../shared/channel';
import { dropdown } from '../shared/controls';
import { type Child, fill, html } from '../shared/dom';
import { announce, notice } from '../shared/states';
import { retriedTask } from '../shared/task';
import { Exploration } from './exploration';
import { implicationsTab } from './implications-tab';
import { StabilityTab } from './stability-tab';

const TABS: Record<ExplorationMode, string> = { stability: 'Stability', implications: 'Implications' };

const tabs = html('div', { class: 'tabs', role: 'tablist' });
const about = html('div', { class: 'row muted' });
const content = html('main', { role: 'tabpanel' });
const task = retriedTask("This file can't be explored", (state) => fill(content, state), load);
let mode: ExplorationMode = 'stability';
let current: { exploration: Exploration; stabilityTab: StabilityTab } | undefined;

function showTabs(): void {
  const tab = (each: ExplorationMode): HTMLElement => {
    const onclick = (): void => {
      mode = each;
      void load();
    };
    return html('button', { role: 'tab', 'aria-selected': each === mode, onclick }, TABS[each]);
  };
  fill(tabs, (Object.keys(TABS) as ExplorationMode[]).map(tab));
}

function show(exploration: Exploration, { parts, names, assumption, editable }: Outline, body: Child): void {
  const choosePart = (value: string): void => {
    exploration.part = Number(value);
    void load();
  };
  const choices = parts.map((label, index) => ({ value: String(index), label }));
  fill(
    about,
    `${countOf(names.objects.length, 'object')}, ${countOf(names.attributes.length, 'attribute')}`,
    parts.length > 1 && dropdown('Context or diagram', choices, String(exploration.part), choosePart),
  );
  const hadFocus = document.hasFocus();
  fill(
    content,
    assumption && notice('info', assumption),
    !editable && notice('info', 'Edit this kind of file yourself: the questions follow as you type.'),
    body,
  );
  // The button that was pressed is gone, and the keyboard would start again from the top.
  if (hadFocus) requestAnimationFrame(() => content.querySelector<HTMLElement>('.answers vscode-button')?.focus());
  announce(content.querySelector('h2')?.textContent ?? '');
}

async function load(): Promise<void> {
  if (!current) return;
  const { exploration, stabilityTab } = current;
  showTabs();
  if (mode === 'stability') {
    const state = await task.run(
      stabilityRequest,
      { ...exploration.asked, watch: stabilityTab.watch },
      'Computing stability',
    );
    if (state) show(exploration, state, stabilityTab.render(state));
  } else {
    const state = await task.run(implicationRequest, exploration.asked, 'Looking for the next question');
    if (state) show(exploration, state, implicationsTab(exploration, state));
  }
}

document.body.append(html('header', {}, html('div', { class: 'toolbar' }, tabs, about), task.element), content);
onEvent(exploreEvent, ({ uri, mode: wanted }) => {
  mode = wanted;
  if (uri === current?.exploration.uri) return;
  const exploration = new Exploration(uri);
  current = { exploration, stabilityTab: new StabilityTab(exploration, () => void load()) };
  fill(content);
});
onEvent(refreshEvent, ({ uri, decisions }) => {
  if (uri !== current?.exploration.uri) return;
  current.exploration.decisions = decisions;
  void load();
});
