// Runs test/editor inside a real extension host. Arguments: --desktop, and parts of the names of the files to run.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { engines } from '../package.json';
import { EXTENSION_HOST } from './bundles';

const { values, positionals } = parseArgs({ options: { desktop: { type: 'boolean' } }, allowPositionals: true });
const suites = readdirSync('test/editor').filter(
  (file) => file.endsWith('.test.ts') && (!positionals.length || positionals.some((part) => file.includes(part))),
);
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'classlift-editor-')));
const [workspace, report] = [join(scratch, 'workspace'), join(scratch, 'report.txt')];
const bundle = resolve('.tools/editor-tests.cjs');

try {
  mkdirSync(workspace);
  const loaders = suites.map((file) => `() => require('./${file}')`);
  await build({
    ...EXTENSION_HOST,
    stdin: {
      contents: `exports.run = () => require('./run').runSuites([${loaders}], ${JSON.stringify(report)});`,
      resolveDir: 'test/editor',
    },
    outfile: bundle,
    external: ['vscode', 'mocha'],
    minifyWhitespace: false,
  });
  await runTests({
    ...(values.desktop
      ? { version: engines.vscode.slice(1) }
      : { vscodeExecutablePath: resolve('scripts/editor/launcher.ts') }),
    extensionDevelopmentPath: resolve('.'),
    extensionTestsPath: bundle,
    launchArgs: [
      workspace,
      `--user-data-dir=${join(scratch, 'profile')}`,
      `--extensions-dir=${join(scratch, 'extensions')}`,
    ],
  });
  // An extension host that crashes still exits with 0.
  if (!existsSync(report)) throw new Error('The extension host ended before the tests did.');
  console.log(readFileSync(report, 'utf8'));
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
