import assert from 'node:assert/strict';
import fs, { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { fileUri } from '../../../src/workspace/disk';
import { writeTogether } from '../../../src/workspace/write-files';
import { scratchFolder } from '../../support/scratch';

const [DISK_FULL] = [...getSystemErrorMap()].find(([, [name]]) => name === 'ENOSPC');

describe('writing files together', () => {
  const real = { writeFileSync: fs.writeFileSync, renameSync: fs.renameSync };
  let folder;
  beforeEach(() => (folder = scratchFolder({ a: 'old', b: 'old' })));
  afterEach(() => (Object.assign(fs, real), syncBuiltinESMExports()));

  const write = (...names) =>
    writeTogether(names.map((name) => ({ uri: fileUri(join(folder, name)), before: 'old', after: 'new' })));
  const contents = () =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

  function failAtCall(name, number) {
    let calls = 0;
    fs[name] = (...args) => {
      if (++calls !== number) return real[name](...args);
      if (name === 'writeFileSync') real.writeFileSync(args[0], 'ha');
      throw Object.assign(new Error(), { errno: DISK_FULL });
    };
    syncBuiltinESMExports();
  }

  it('keeps modes and links, and leaves nothing behind', () => {
    chmodSync(join(folder, 'a'), 0o660);
    symlinkSync('b', join(folder, 'link'));
    write('a', 'link');
    assert.deepEqual(contents(), { a: 'new', b: 'new', link: 'new' });
    assert.deepEqual(
      [statSync(join(folder, 'a')).mode & 0o777, lstatSync(join(folder, 'link')).isSymbolicLink()],
      [0o660, true],
    );
  });

  for (const [fault, cause, message] of [
    ['one is read-only', () => chmodSync(join(folder, 'b'), 0o444), /read-only/],
    ['the disk fills halfway', () => failAtCall('writeFileSync', 3), /no space left/],
    ['the second rename fails', () => failAtCall('renameSync', 2), /no space left/],
  ] as const) {
    it(`changes none if ${fault}`, () => {
      cause();
      assert.throws(() => write('a', 'b'), message);
      assert.deepEqual(contents(), { a: 'old', b: 'old' });
    });
  }

  it('never overwrites what someone else has just saved', () => {
    writeFileSync(join(folder, 'b'), 'theirs');
    assert.throws(() => write('a', 'b'), /changed while/);
    assert.deepEqual(contents(), { a: 'old', b: 'theirs' });
  });
});
