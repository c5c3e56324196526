// Similar classes and stability, through the command line and in the real editor, at ten times the usual size and more.
import { readFileSync } from 'node:fs';
import { classlift } from '../support/cli';
import { generatedModel } from '../support/models';
import { scratchFolder } from '../support/scratch';
import { Editor } from '../ui/editor';
import { dataPath, measure, printTable } from './measure';

const ONCE = { warmUps: 0, runs: 1 };
const MODELS = [
  { name: 'uml2.puml', text: readFileSync(dataPath('recover/uml2.puml'), 'utf8'), target: 'Property' },
  { name: 'cim.puml', text: readFileSync(dataPath('recover/cim.puml'), 'utf8'), target: 'Breaker' },
  { name: 'generated, 10,000 classes', text: generatedModel(10_000), target: 'Thing99' },
];

async function commandTime(folder: string, ...args: string[]) {
  const run = () => {
    const { status, stderr } = classlift(folder, ...args);
    if (status !== 0) throw new Error(stderr);
  };
  return (await measure(run, ONCE)).wall;
}

/** From choosing the command until the view shows its result. */
async function viewTime(editor: Editor, command: string, result: string) {
  await editor.command(`ClassLift: ${command}`);
  return (await measure(() => editor.webview(result), ONCE)).wall;
}

const rows = [];
for (const { name, text, target } of MODELS) {
  const files = { 'model.puml': text };
  const folder = scratchFolder(files);
  const row = {
    Model: name,
    'classlift neighbors, ms': await commandTime(folder, 'neighbors', 'model.puml', target),
    'classlift stability, ms': await commandTime(folder, 'stability', 'model.puml'),
  };
  const editor = await Editor.open({ files });
  try {
    await editor.openFile('model.puml');
    await editor.page.locator('[id$="classlift.status"]').waitFor();
    await editor.goTo(text.split('\n').findIndex((line) => new RegExp(`class ${target}\\b`).test(line)) + 1, 8);
    const similar = await viewTime(editor, 'Find Similar Classes', '.group');
    const question = await viewTime(editor, 'Explore Stability', '.question');
    rows.push({ ...row, 'Find Similar Classes, ms': similar, 'Explore Stability, ms': question });
  } finally {
    await editor.close();
  }
}
printTable('Similar classes and stability, cold', rows);
