// In the real editor: activation, and from a key press to the new count of hints in the status bar.
import { readFileSync } from 'node:fs';
import { generatedModel, PARTIES } from '../support/models';
import { until } from '../support/until';
import { Editor } from '../ui/editor';
import { dataPath, median, printTable } from './measure';

/** A class that repeats an inherited attribute until a letter is typed after it, so that each key changes the count. */
const withProbe = (text) =>
  text.replace(
    '@startuml\n',
    '@startuml\nclass ProbeBase {\n  probe : int\n}\nclass Probe extends ProbeBase {\n  probe : int\n}\n',
  );

const MODELS = {
  'two classes': PARTIES,
  'uml2.puml': readFileSync(dataPath('recover/uml2.puml'), 'utf8'),
  'cim.puml': readFileSync(dataPath('recover/cim.puml'), 'utf8'),
  'generated, 10,000 classes': generatedModel(10_000),
};

async function keyToHints({ page }: Editor, key) {
  const changed = await page.evaluateHandle(() => ({
    ms: new Promise((resolve) => {
      const item = document.querySelector('[id$="classlift.status"]');
      const before = item.textContent;
      let pressedAt;
      document.addEventListener('keydown', () => (pressedAt = performance.now()), { once: true, capture: true });
      const observer = new MutationObserver(
        () => item.textContent !== before && resolve(performance.now() - pressedAt),
      );
      observer.observe(item, { subtree: true, childList: true, characterData: true });
    }),
  }));
  await page.keyboard.press(key);
  return changed.evaluate(({ ms }) => ms);
}

const rows = [];
for (const [name, text] of Object.entries(MODELS)) {
  const editor = await Editor.open({
    files: { 'model.puml': withProbe(text) },
    settings: { 'editor.quickSuggestions': false },
  });
  await editor.openFile('model.puml');
  await editor.page.locator('[id$="classlift.status"]').waitFor();
  await editor.goTo(6, 8);
  const times = [];
  for (let press = 0; press < 12; press++) times.push(await keyToHints(editor, press % 2 ? 'Backspace' : 'x'));
  await editor.command('Developer: Show Running Extensions');
  const row = editor.page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: 'ClassLift' });
  const [activation] = await until(async () => /\d+(?=ms)/.exec(await row.innerText()));
  rows.push({ Model: name, 'Activation, ms': Number(activation), 'Key press to hints, ms': median(times.slice(5)) });
  await editor.close();
}
printTable('In the editor', rows);
