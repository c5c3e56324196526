// Runs every suite. With --desktop, the extension host suite runs in desktop VS Code, which is downloaded.
import { mkdirSync } from 'node:fs';
import { ensureBrowser } from './editor/browser';
import { run } from './run';
import { packageExtension } from './vsix';

run('npm', ['run', '--silent', 'test:unit']);
ensureBrowser();
run('npm', ['run', '--silent', 'test:editor', '--', ...process.argv.slice(2)]);
mkdirSync('.tools', { recursive: true });
const env = { ...process.env, CLASSLIFT_VSIX: await packageExtension('.tools/classlift.vsix') };
run('npm', ['run', '--silent', 'test:ui'], { env });
run('npm', ['run', '--silent', 'test:package'], { env });
