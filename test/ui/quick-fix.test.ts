import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { until } from '../support/until';
import { Editor } from './editor';

const SHOP = readFileSync('examples/shop.puml', 'utf8');
const lineOf = (text) => SHOP.slice(0, SHOP.indexOf(text)).split('\n').length;

describe('a quick fix, as a designer makes it', () => {
  let editor: Editor;

  before(async () => {
    editor = await Editor.open({ files: { 'shop.puml': SHOP }, viewport: { width: 1200, height: 720 } });
    await editor.openFile('shop.puml');
  });
  after(() => editor?.close());

  async function openFixes(line, column) {
    const menu = editor.page.locator('.action-widget:not(.action-list-submenu-panel)');
    await editor.goTo(line, column);
    await until(async () => {
      await editor.page.keyboard.press('ControlOrMeta+.');
      await menu.waitFor({ timeout: 3000 });
      return true;
    });
    return menu;
  }

  it('shows squiggles, and their count in the status bar', async () => {
    await editor.page.locator('.squiggly-info').first().waitFor({ state: 'attached' });
    assert.match(await editor.page.locator('[id$="classlift.status"]').innerText(), /\d hints/);
  });

  it('extracts a superclass, and one undo takes it back', async () => {
    const { page } = editor;
    await editor.command('View: Focus Problems');
    const menu = await openFixes(lineOf('class Customer'), 9);
    await editor.screenshot('quick-fix');
    assert.match(await menu.innerText(), /Extract superclass/);
    await page.keyboard.press('Enter');
    await editor.leaveRenameBox();

    const fixed = await editor.savedText('shop.puml');
    const [, name] = /class (\w+) \{\n {2}\+name : String\n {2}\+email : String\n {2}\+address : Address\n\}/.exec(
      fixed,
    );
    assert.match(fixed, new RegExp(`${name} <\\|-- Customer\n`));
    assert.match(fixed, new RegExp(`${name} <\\|-- Supplier\n`));
    assert.match(fixed, /class Customer \{\n {2}\+loyaltyPoints : int\n\}/);

    await page.keyboard.press('ControlOrMeta+z');
    assert.equal(await editor.savedText('shop.puml'), SHOP);
  });

  it('lets the designer type another name at once', async () => {
    const { page } = editor;
    await openFixes(lineOf('class Supplier'), 9);
    await page.keyboard.press('Enter');
    await page.locator('.rename-input').fill('BusinessPartner');
    await page.locator('.rename-input').press('Enter');
    await page.locator('.view-line', { hasText: 'BusinessPartner' }).first().waitFor();
    assert.equal((await editor.savedText('shop.puml')).match(/BusinessPartner/g).length, 3);
  });

  it('opens the refactor preview for a merge, and changes nothing until it is accepted', async () => {
    const { page } = editor;
    const before = await editor.savedText('shop.puml');
    const menu = await openFixes(before.slice(0, before.indexOf('class Address')).split('\n').length, 9);
    await menu
      .getByText(/^Merge/)
      .first()
      .click({ force: true });
    await page.locator('.bulk-edit-panel').waitFor();
    await editor.screenshot('merge-preview');
    await page.getByRole('button', { name: 'Discard' }).first().click();
    assert.equal(await editor.savedText('shop.puml'), before);
  });
});
