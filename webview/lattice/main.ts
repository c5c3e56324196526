import '../shared/base.css';
import './styles/frame.css';
import './styles/canvas.css';
import './styles/details.css';
import { cursorEvent, handOverEvent, subjectEvent, suggestionEvent } from '../../src/protocol/lattice';
import { onEvent } from '../shared/channel';
import { iconButton } from '../shared/controls';
import { fill, html } from '../shared/dom';
import { persistedState } from '../shared/state';
import { notice } from '../shared/states';
import { Task } from '../shared/task';
import { isInSideBar } from '../shared/vscode';
import { ZOOM_STEP } from './canvas/canvas';
import { Explorer } from './explorer';
import { exportDrawing } from './export';
import { Details } from './parts/details';
import { legend } from './parts/legend';
import { options } from './parts/options';
import { refiller } from './parts/part';
import { search } from './parts/search';
import { stepSlider } from './parts/step-slider';
import { summary } from './parts/summary';
import { toolbar } from './parts/toolbar';
import { notices, placeholder } from './parts/trouble';
import type { Session } from './session';

const SAVE_AFTER_MS = 400;

const saved = persistedState<{ session?: Session }>({});
let saveTimer: number | undefined;

const explorer = new Explorer({
  onChange: update,
  onSelect: (byUser) => void details.update(byUser),
  onRest() {
    clearTimeout(saveTimer);
    saveTimer = window.setTimeout(() => saved.update({ session: explorer.session }), SAVE_AFTER_MS);
  },
});
const { canvas } = explorer;
const details = new Details(explorer);

const exportFailure = html('div');
const showExportFailure = (message: string): void => void fill(exportFailure, notice('error', message));
const exporter = new Task({ onError: showExportFailure });

function onExport(): void {
  fill(exportFailure);
  exportDrawing(explorer.session!, exporter).catch((error: Error) => showExportFailure(error.message));
}

const optionsPart = options(explorer);
const header = [toolbar(explorer, { search: search(explorer), options: optionsPart.element, onExport }), optionsPart];
const footer = [legend(), stepSlider(explorer), summary(explorer)];
const zoomButtons = html(
  'div',
  { class: 'zoom', role: 'group', 'aria-label': 'Zoom' },
  iconButton('zoom-in', 'Zoom in', () => canvas.viewport.zoomBy(ZOOM_STEP)),
  iconButton('zoom-out', 'Zoom out', () => canvas.viewport.zoomBy(1 / ZOOM_STEP)),
  iconButton('screen-normal', 'Fit', () => canvas.fit()),
  iconButton('type-hierarchy-sub', 'Lay out again', () => explorer.arrange()),
);
const [noticeArea, cover] = [html('div'), html('div', { class: 'cover' })];
const [refillNotices, refillCover] = [refiller(noticeArea), refiller(cover)];
const progress = html('div', { class: 'progress-area' }, explorer.drawer.element, exporter.element);
const app = html(
  'div',
  { class: 'app' },
  html(
    'header',
    {},
    header.map(({ element }) => element),
    noticeArea,
    exportFailure,
  ),
  html('main', {}, html('div', { class: 'stage' }, canvas.element, zoomButtons, cover, progress), details.element),
  html(
    'footer',
    {},
    footer.map(({ element }) => element),
  ),
);

function update(): void {
  const { session, trouble } = explorer;
  const drawing = trouble?.kind === 'empty' ? undefined : session?.drawing;
  app.classList.toggle('blank', !drawing);
  if (session && drawing) for (const part of [...header, ...footer]) part.update(session, drawing);
  const [warnings, instead] = [html('div', {}, notices(explorer)), html('div', {}, placeholder(explorer))];
  refillNotices(warnings.textContent, () => [...warnings.children]);
  refillCover(instead.textContent, () => [...instead.children]);
}

document.body.append(app);
if (saved.value.session) explorer.resume(saved.value.session);
else update();

onEvent(subjectEvent, ({ uri, name }) => explorer.follow(uri, name));
onEvent(cursorEvent, ({ uri, position }) => {
  if (uri === explorer.session?.scope.uri) void explorer.followCursor(position);
});
onEvent(suggestionEvent, ({ uri, id }) => {
  if (uri === explorer.session?.scope.uri) void explorer.showSuggestion(id);
});
onEvent(handOverEvent, (state) => {
  const session = state as Session;
  if (isInSideBar || session.scope.uri !== explorer.session?.scope.uri) return;
  explorer.resume({ ...session, drawing: undefined, camera: undefined });
});
