// `npm run bench trace small` takes only that size.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FrameLocator } from 'playwright-core';
import { matrixRequest } from '../../src/protocol/trace';
import { handlers } from '../../src/server/features/trace';
import { unmonitored } from '../../src/support/monitor';
import { fileUri } from '../../src/workspace/disk';
import { Workspace } from '../../src/workspace/workspace';
import { classlift } from '../support/cli';
import { scratchFolder } from '../support/scratch';
import { Editor } from '../ui/editor';
import { measure, median, printTable } from './measure';
import { generateProject } from './trace-project';

const SIZES = { small: [131, 226], large: [1000, 10_000] };
const ONCE = { warmUps: 0, runs: 1 };
const handler = handlers.find(({ method }) => method === matrixRequest.method);

const change = (folder: string, file: string) => appendFileSync(join(folder, file), '\n// refund\n');

async function outsideEditor(files: Record<string, string>, module: string) {
  const folder = scratchFolder(files);
  const context = { workspace: new Workspace(), monitor: unmonitored };
  const answerView = async () => JSON.stringify(await handler.run({ root: fileUri(folder) } as never, context));
  const command = await measure(() => {
    const { status, stderr } = classlift(folder, 'trace', '--format', 'json', '--linked-only');
    if (status !== 0) throw new Error(stderr);
  }, ONCE);
  await answerView();
  const refresh = await measure(() => (change(folder, module), answerView()), { warmUps: 1, runs: 3 });
  return {
    'classlift trace, cold, ms': command.wall,
    'Server: a module changed, ms': refresh.wall,
    'Server: peak, MB': process.resourceUsage().maxRSS / 1024,
  };
}

/** From writing the file until the frame after the one that draws the new grid. */
async function writeToPaint(view: FrameLocator, folder: string, file: string) {
  await sleep(500);
  const painted = await view.locator('body').evaluateHandle(() => ({
    at: new Promise<number>((resolve) => {
      const afterFrame = () => requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      window.addEventListener('message', ({ data }) => data.result?.grid && afterFrame());
    }),
  }));
  const writtenAt = Date.now();
  change(folder, file);
  return (await painted.evaluate(({ at }) => at)) - writtenAt;
}

async function inEditor(files: Record<string, string>, document: string, module: string) {
  const editor = await Editor.open({ files });
  try {
    await editor.command('ClassLift: Show Traceability Matrix');
    const askedAt = performance.now();
    const view = await editor.webview('.head');
    const first = performance.now() - askedAt;
    // File watchers start late.
    await sleep(3000);
    const afterChangeOf = async (file: string) => {
      const times = [];
      for (let run = 0; run < 5; run++) times.push(await writeToPaint(view, editor.folder, file));
      return median(times);
    };
    return {
      'Editor: first matrix, ms': first,
      'Editor: a module changed, ms': await afterChangeOf(module),
      'Editor: a document changed, ms': await afterChangeOf(document),
    };
  } finally {
    await editor.close();
  }
}

const projects = Object.entries(SIZES)
  .filter(([size]) => size === (process.argv[2] ?? size))
  .map(([, size]) => ({ size, files: generateProject(size[0], size[1]) }));
const rows = [];
for (const { size, files } of projects) {
  rows.push({
    'Documents × modules': size.map((count) => count.toLocaleString('en')).join(' × '),
    'Text, MB': Object.values(files).reduce((sum, text) => sum + text.length, 0) / 2 ** 20,
    ...(await outsideEditor(files, Object.keys(files).at(-1))),
  });
}
for (const [row, { files }] of projects.entries()) {
  const names = Object.keys(files);
  Object.assign(rows[row], await inEditor(files, names[0], names.at(-1)));
}
printTable('Traceability, on generated Java projects', rows);
