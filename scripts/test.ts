// Runs every suite. With --desktop, the extension host suite runs in desktop VS Code, which is downloaded.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { ensureBrowser } from './editor/browser';
import { installExtension } from './editor/embedded';
import { run } from './run';
import { packageExtension } from './vsix';

const runScript = (script: string, ...args: string[]): void => run('npm', ['run', '--silent', script, '--', ...args]);

/** A browser can lose a click or a file event, so a suite that drives one gets a second run in a fresh editor. */
function runInEditor(script: string, ...args: string[]): void {
  try {
    runScript(script, ...args);
  } catch (error) {
    console.error(`\n${(error as Error).message} Running it once more; a second failure ends the run.`);
    runScript(script, ...args);
  }
}

/** Installs the VSIX once for all UI suites, and gives the folder of extensions. */
async function installPackaged(): Promise<string> {
  const folder = resolve('.tools/installed');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const extensions = resolve(folder, 'extensions');
  installExtension({ folder, extensions }, await packageExtension('.tools/classlift.vsix'));
  return extensions;
}

runScript('test:unit', '--parallel', `--jobs=${availableParallelism()}`);
ensureBrowser();
runInEditor('test:editor', ...process.argv.slice(2));
process.env.CLASSLIFT_EXTENSIONS = await installPackaged();
for (const file of readdirSync('test/ui')) if (file.endsWith('.test.ts')) runInEditor('test:ui', `test/ui/${file}`);
runScript('test:package');
