import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { editorAddress } from '../../scripts/editor/address';
import { launchBrowser } from '../../scripts/editor/browser';
import { type EmbeddedEditor, startEmbeddedEditor } from '../../scripts/editor/embedded';
import { type Files, scratchFolder, writeFiles } from '../support/scratch';
import { until } from '../support/until';

const THEMES = {
  light: ['Default Light Modern', 'vs'],
  dark: ['Default Dark Modern', 'vs-dark'],
  'high-contrast': ['Default High Contrast', 'hc-black'],
  'high-contrast-light': ['Default High Contrast Light', 'hc-light'],
};

/** `npm test` sets it, so that the UI tests try what users install. Without it they load the checkout. */
const INSTALLED = process.env.CLASSLIFT_EXTENSIONS;

export interface EditorOptions {
  files: Files;
  settings?: Record<string, unknown>;
  viewport?: { width: number; height: number };
  /** A `.code-workspace` among the files, to open in place of the folder. */
  workspaceFile?: string;
  untrusted?: boolean;
}

/** A real editor in a browser, on a scratch folder. */
export class Editor {
  /** What the page and its webviews logged as errors, such as violations of a content security policy. */
  readonly errors: string[] = [];

  private constructor(
    readonly page: Page,
    readonly folder: string,
    private settings: Record<string, unknown>,
    private readonly browser: Browser,
    private readonly server: EmbeddedEditor,
  ) {
    page.setDefaultTimeout(60_000);
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  static async open({ files, settings = {}, viewport = { width: 1400, height: 850 }, ...options }: EditorOptions) {
    const folder = join(scratchFolder(), 'models');
    const all = { 'editor.minimap.enabled': false, 'files.simpleDialog.enable': true, ...settings };
    writeFiles(folder, { ...files, '.vscode/settings.json': JSON.stringify(all) });
    const profile = { folder: scratchFolder(), extensions: INSTALLED ?? scratchFolder() };
    const [server, browser] = await Promise.all([
      startEmbeddedEditor(profile, { password: undefined, asksForTrust: options.untrusted }),
      launchBrowser(),
    ]);
    const editor = new Editor(await browser.newPage({ viewport }), folder, all, browser, server);
    const paths = INSTALLED ? {} : { extensionDevelopmentPath: resolve('.') };
    await editor.page.goto(editorAddress(server.host, join(folder, options.workspaceFile ?? ''), paths));
    await editor.page.locator('.explorer-folders-view .monaco-list-row').first().waitFor();
    return editor;
  }

  /** Runs a command by its title in the palette, such as "ClassLift: Show Log". */
  async command(title: string) {
    await this.pick(`>${title}`, title);
  }

  async openFile(name: string) {
    await this.pick(name, basename(name));
    await this.page
      .locator('.tab.active', { hasText: basename(name) })
      .first()
      .waitFor();
  }

  async goTo(line: number, column = 1) {
    await this.pick(`:${line}:${column}`, 'Go to line');
  }

  /** The box shows a moment before it takes the keyboard. */
  async leaveRenameBox() {
    const box = this.page.locator('.rename-input');
    await box.and(this.page.locator(':focus')).waitFor();
    await this.page.keyboard.press('Escape');
    await box.waitFor({ state: 'hidden' });
  }

  /** Saves all files, and gives the text of one. */
  async savedText(name: string) {
    await this.command('File: Save All');
    await until(async () => !(await this.page.locator('.tab.dirty').count()));
    return readFileSync(join(this.folder, name), 'utf8');
  }

  /** The page of the visible webview that holds an element like `selector`. */
  async webview(selector = 'body') {
    return until(async () => {
      for (const outer of await this.page.locator('iframe.webview.ready:visible').all()) {
        const frame = outer.contentFrame().frameLocator('#active-frame');
        if (await frame.locator(selector).count()) return frame;
      }
      return undefined;
    });
  }

  /** The editor stores its tabs every few seconds, and not surely on a reload. So this waits until it has the panel. */
  async reloadWith(panelType: string) {
    await until(
      async () =>
        JSON.stringify(await this.page.context().storageState({ indexedDB: true })).includes(
          `mainThreadWebview-${panelType}`,
        ),
      { every: 500 },
    );
    await this.page.reload();
  }

  async setTheme(theme: keyof typeof THEMES) {
    const [name, className] = THEMES[theme];
    this.settings = { ...this.settings, 'workbench.colorTheme': name };
    // File watchers start late, so the first write may go unseen.
    await until(
      () => {
        writeFiles(this.folder, { '.vscode/settings.json': JSON.stringify(this.settings) });
        return this.page.locator(`.monaco-workbench.${className}`).count();
      },
      { every: 700 },
    );
  }

  async screenshot(name: string) {
    const path = join('test-results', `${name}.png`);
    mkdirSync(dirname(path), { recursive: true });
    await this.page.screenshot({ path });
  }

  /** How many language servers this editor is running. */
  serverCount() {
    const rows = execFileSync('ps', ['-A', '-ww', '-o', 'pgid=,args='], { encoding: 'utf8' }).split('\n');
    return rows.filter((row) => parseInt(row) === this.server.processGroup && row.includes('dist/server.js')).length;
  }

  async close() {
    await Promise.all([this.browser.close(), this.server.stop()]);
  }

  /**
   * Tries again until the entry shows, since commands and files become known only as the editor starts. The list is
   * redrawn as results come in, which can swallow a click, so the entry counts as picked only once the query has gone.
   */
  private async pick(query: string, label: string) {
    const input = this.page.locator('.quick-input-box input');
    const rows = this.page.locator('.quick-input-list .monaco-list-row:visible');
    const soon = { timeout: 3000 };
    const isAsking = async () => (await input.isVisible()) && (await input.inputValue()) === query;
    let clicked = false;
    await until(async () => {
      if (clicked && !(await isAsking())) return true;
      clicked = false;
      if (!(await input.isVisible())) await this.page.locator('.command-center-center').click(soon);
      await input.fill('', soon);
      await input.fill(query, soon);
      const exact = rows.filter({ has: this.page.getByText(label, { exact: true }) });
      await rows.filter({ hasText: label }).first().waitFor(soon);
      await ((await exact.count()) ? exact : rows.filter({ hasText: label })).first().click(soon);
      clicked = true;
      return until(async () => !(await isAsking()), { ...soon, every: 10 });
    });
  }
}
