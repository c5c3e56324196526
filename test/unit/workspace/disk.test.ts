import assert from 'node:assert/strict';
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { contains, inTrueCase, normalUri } from '../../../src/workspace/disk';
import { scratchFolder } from '../../support/scratch';

describe('names of files', () => {
  it('are the same URI whatever the drive letter’s case and the encoding', () => {
    assert.equal(normalUri('file:///C:/my docs/é.puml'), normalUri('file:///c%3a/my%20docs/%c3%a9.puml'));
    assert.equal(normalUri('file://SERVER/share/a.puml'), normalUri('file://server/share/a.puml'));
  });

  it('lie in a folder only by whole names', () => {
    const inside = (folder) => ['/a', '/a/b', '/ab'].filter((path) => contains(`file://${folder}`, `file://${path}`));
    assert.deepEqual([inside('/a'), inside('/a/'), inside('/')], [['/a', '/a/b'], ['/a/b'], ['/a', '/a/b', '/ab']]);
  });

  it('take the letter case that they have on disk', () => {
    const folder = scratchFolder({ 'parts/base.iuml': '' });
    // Where case matters, a link stands in for a file system that ignores it.
    if (!existsSync(join(folder, 'PARTS'))) symlinkSync('parts', join(folder, 'PARTS'));
    assert.equal(inTrueCase(folder, join(folder, 'PARTS/base.iuml')), join(folder, 'parts/base.iuml'));
    assert.equal(inTrueCase(folder, join(folder, 'PARTS/Gone.iuml')), join(folder, 'PARTS/Gone.iuml'));
  });
});
