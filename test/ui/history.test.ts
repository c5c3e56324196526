import assert from 'node:assert/strict';
import { commit, git } from '../support/git';
import { generatedModel } from '../support/models';
import { until } from '../support/until';
import { Editor } from './editor';

const SIZES = [12, 20, 26, 41, 38, 55, 64, 70];
const HOSTILE = '<img src=x onerror="document.body.remove()">';

describe('the history of a model', () => {
  let editor: Editor;
  let view;

  before(async () => {
    editor = await Editor.open({ files: { 'model.puml': generatedModel(SIZES.at(-1)) } });
    await editor.openFile('model.puml');
  });
  after(() => editor?.close());

  it('says when there is none', async () => {
    await editor.command('ClassLift: Show Model History');
    view = await editor.webview('.state');
    assert.match(await view.locator('.state').innerText(), /not in a git repository/);
  });

  it('charts each commit, and the slider selects one', async () => {
    git(editor.folder, 'init');
    for (const [at, size] of SIZES.entries()) {
      commit(editor.folder, at ? `Model ${size} things` : HOSTILE, { 'model.puml': generatedModel(size) });
    }
    await view.locator('vscode-button', { hasText: 'Try again' }).click();
    const sizes = view.locator('.chart').first();
    await editor.page.mouse.move(0, 0);
    await view.getByLabel('Version').press('End');
    assert.match(await sizes.locator('.legend').innerText(), /classes:\s*70/);
    await until(async () => (await sizes.locator('.series-0 circle').count()) === SIZES.length);
    await editor.screenshot('history');
    await view.getByLabel('Version').press('Home');
    assert.match(await sizes.locator('.legend').innerText(), /classes:\s*12/);
    assert.ok((await view.locator('.caption').innerText()).includes(HOSTILE));
  });

  it('measures again under another parameterization', async () => {
    const legends = () => view.locator('.charts').innerText();
    await view.getByLabel('Version').press('End');
    const before = await legends();
    await view.locator('vscode-checkbox', { hasText: 'Navigability' }).click();
    await until(async () => (await legends()) !== before);
  });

  it('shows the same numbers as a table', async () => {
    await view.locator('vscode-dropdown').click();
    await view.locator('vscode-option', { hasText: 'Table' }).click();
    const classes = view.locator('tbody td:nth-of-type(1)');
    await classes.first().waitFor();
    assert.deepEqual((await classes.allInnerTexts()).map(Number), SIZES);
  });

  it('comes back with the window', async () => {
    await editor.reloadWith('classlift.historyPanel');
    view = await editor.webview('.charts');
    assert.match(await view.locator('.legend').first().innerText(), /classes:\s*70/);
  });
});
