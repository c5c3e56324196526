import { readFileSync } from 'node:fs';
import { generatedModel } from '../support/models';
import { Editor } from '../ui/editor';
import { LatticeView } from '../ui/lattice-view';
import { dataPath, median, printTable } from './measure';

const RUNS = 3;
const copies = (name: string, text: string) =>
  Object.fromEntries(Array.from({ length: RUNS }, (_, run) => [`${run}-${name}`, text]));

// Each run opens a copy that the view has not seen, so that nothing is cached.
const editor = await Editor.open({
  files: {
    'start.puml': generatedModel(10),
    ...copies('small.puml', generatedModel(85)),
    ...copies('large.puml', generatedModel(850)),
    ...copies('mushroom.cxt', readFileSync(dataPath('contexts/performance/mushroom.cxt'), 'utf8')),
  },
  viewport: { width: 1920, height: 1080 },
});
const { page } = editor;
await editor.openFile('start.puml');
await editor.command('ClassLift: Open Concept Lattice to the Side');
const view = await LatticeView.in(editor, 'panel');
await view.says('start.puml');
const body = view.frame.locator('body');

/** Milliseconds from the action's click, on the page or in the view, until the picture that the summary names is painted. */
async function untilPainted(summary: RegExp, click: () => Promise<void>) {
  const noteClick = (element: HTMLElement) =>
    element.addEventListener('mousedown', () => (element.dataset.clickedAt = `${Date.now()}`), {
      capture: true,
      once: true,
    });
  const bodies = [page.locator('body'), body];
  for (const each of bodies) await each.evaluate(noteClick);
  await body.evaluate((element, source) => {
    delete element.dataset.paintedAt;
    const summary = element.querySelector('.summary')!;
    const observer = new MutationObserver(() => {
      if (!new RegExp(source).test(summary.textContent)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => (element.dataset.paintedAt = `${Date.now()}`)));
    });
    observer.observe(summary, { childList: true });
  }, summary.source);
  await click();
  const paintedAt = await view.frame.locator('body[data-painted-at]').getAttribute('data-painted-at');
  const clicks = await Promise.all(bodies.map((each) => each.getAttribute('data-clicked-at')));
  return Number(paintedAt) - Math.max(...clicks.map(Number));
}

async function opening(file: string) {
  await editor.command('View: Focus First Editor Group');
  return untilPainted(new RegExp(file), () => page.locator('.explorer-item', { hasText: file }).click());
}

/** The longest task on the view's thread while the picture is dragged about. The browser reports none under 50 ms. */
async function longestTaskWhilePanning() {
  const canvas = (await view.frame.locator('.canvas').boundingBox())!;
  await body.evaluate((element) => {
    element.dataset.longest = '0';
    new PerformanceObserver((tasks) => {
      const durations = tasks.getEntries().map(({ duration }) => duration);
      element.dataset.longest = `${Math.max(Number(element.dataset.longest), ...durations)}`;
    }).observe({ type: 'longtask' });
  });
  const empty = await body.evaluate(() => {
    const { top } = document.querySelector('.canvas')!.getBoundingClientRect();
    let x = 5;
    while (!document.elementFromPoint(x, top + 5)!.matches('.canvas')) x += 5;
    return x;
  });
  await page.mouse.move(canvas.x + empty, canvas.y + 5);
  await page.mouse.down();
  await page.mouse.move(canvas.x + 400, canvas.y + 400, { steps: 30 });
  await page.mouse.move(canvas.x + empty, canvas.y + 5, { steps: 30 });
  await page.mouse.up();
  await view.camera();
  const longest = Number(await body.getAttribute('data-longest'));
  return longest || 'under 50';
}

const rows: Record<string, unknown>[] = [];
async function report(what: string, target: number, run: (index: number) => Promise<number>) {
  const times = [];
  for (let index = 0; index < RUNS; index++) times.push(await run(index));
  rows.push({ What: what, Drawn: await view.cards.count(), ms: median(times), Target: target });
}

async function reportPanning(what: string) {
  await view.camera();
  const ms = await longestTaskWhilePanning();
  rows.push({ What: `Longest task while panning ${what}`, Drawn: await view.cards.count(), ms, Target: 100 });
}

try {
  await report('Open a model of 85 classes', 300, (run) => opening(`${run}-small.puml`));
  await report('Open a model of 850 classes', 1500, (run) => opening(`${run}-large.puml`));
  await report('Draw all of it', 1500, async (run) => {
    await opening(`${run}-large.puml`);
    return untilPainted(/: [\d,]+ essential/, () => view.button('Draw all').click());
  });
  await reportPanning('all of it');
  for (let step = 0; step < 6; step++) {
    await view.button('Zoom in').click();
    await view.camera();
  }
  await reportPanning('it zoomed in');

  await view.follow('start.puml');
  await view.button('Tree').click();
  await report("Open mushroom's tree", 1500, (run) => opening(`${run}-mushroom.cxt`));
  await report('Expand one of its nodes', 50, async (run) => {
    await view.camera();
    return untilPainted(/hidden/, () =>
      view.frame
        .locator('.card[aria-level="2"][aria-expanded="false"] .outline')
        .nth(run + 2)
        .click({ force: true }),
    );
  });
  printTable('The lattice view, from the click to the painted picture', rows);
} finally {
  await editor.close();
}
