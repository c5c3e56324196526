import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileUri, relativePath } from '../../../src/workspace/disk';
import { walkFiles, walkPart } from '../../../src/workspace/walk';
import { scratchFolder } from '../../support/scratch';

const NAMES = [
  'a.puml',
  'a.log',
  'b.LOG',
  'out/b.puml',
  'src/out/c.puml',
  'src/keep.log',
  'src/x/d.log',
  'top/e',
  'src/top/e',
  'é f/g',
];

describe('walking a folder', () => {
  let folder, listedByGit;
  before(() => {
    const rules = { '.gitignore': '*.log\r\nout/\r\n/top\r\n', 'src/.gitignore': '!keep.log\n' };
    folder = scratchFolder({ ...Object.fromEntries(NAMES.map((name) => [name, ''])), ...rules });
    execFileSync('git', ['init', '-q'], { cwd: folder });
    const listing = execFileSync('git', ['ls-files', '-oz', '--exclude-per-directory=.gitignore'], { cwd: folder });
    listedByGit = String(listing).split('\0').filter(Boolean).sort();
  });
  const names = (uris) => uris.map((uri) => relativePath(fileUri(folder), uri)).sort();

  it('finds what git finds', async () => {
    assert.deepEqual(names(await walkFiles(fileUri(folder), () => true)), listedByGit);
  });

  it('finds in a subfolder what git finds there', async () => {
    const expected = listedByGit.filter((name) => name.startsWith('src/'));
    assert.deepEqual(names(await walkFiles(fileUri(join(folder, 'src')), () => true)), expected);
  });

  it('finds the same in any part of it', async () => {
    for (const part of [...NAMES, 'src', 'src/out', 'missing']) {
      const expected = listedByGit.filter((name) => `${name}/`.startsWith(`${part}/`));
      assert.deepEqual(names(await walkPart(fileUri(folder), fileUri(join(folder, part)), () => true)), expected, part);
    }
  });
});
