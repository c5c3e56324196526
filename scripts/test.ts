// Runs every suite. With --desktop, the extension host suite runs in desktop VS Code, which is downloaded.
import { mkdirSync, readdirSync } from 'node:fs';
import { ensureBrowser } from './editor/browser';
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

runScript('test:unit');
ensureBrowser();
runInEditor('test:editor', ...process.argv.slice(2));
mkdirSync('.tools', { recursive: true });
process.env.CLASSLIFT_VSIX = await packageExtension('.tools/classlift.vsix');
for (const file of readdirSync('test/ui')) if (file.endsWith('.test.ts')) runInEditor('test:ui', `test/ui/${file}`);
runScript('test:package');
