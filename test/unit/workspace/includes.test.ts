import assert from 'node:assert/strict';
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileUri } from '../../../src/workspace/disk';
import { Includes } from '../../../src/workspace/includes';
import { Workspace } from '../../../src/workspace/workspace';
import { scratchFolder } from '../../support/scratch';

describe('include resolution', () => {
  let top;
  before(() => {
    top = scratchFolder({
      'project/docs/all.iuml': 'beside',
      'project/lib/all.iuml': 'on the path',
      'project/lib/two.iuml': 'on the path',
      'project/root/two.iuml': 'in the root',
      'project/root/sub/one.iuml': 'in the root',
      'project/docs/my parts/é.iuml': 'spaced',
      'outside/far.iuml': 'far',
    });
    symlinkSync(join(top, 'outside'), join(top, 'project/docs/link'));
  });

  function include(path, { paths = ['lib'], trusted = true } = {}) {
    const settings = { 'plantuml.includepaths': paths, 'plantuml.diagramsRoot': 'root' };
    const workspace = new Workspace({
      folders: [{ uri: fileUri(join(top, 'project')), settings }],
      settings: {},
      trusted,
    });
    const model = fileUri(join(top, 'project/docs/main.puml'));
    return new Includes(workspace, model).include(path, model);
  }

  it('looks beside the file, then on the include paths, then in the diagrams root', () => {
    const texts = ['all.iuml', 'two.iuml', 'sub/one.iuml'].map((path) => include(path).text);
    assert.deepEqual(texts, ['beside', 'on the path', 'in the root']);
  });

  it('takes Windows separators', () => assert.equal(include('..\\lib\\two.iuml').text, 'on the path'));

  it('takes spaces and accents', () => assert.equal(include('my parts\\é.iuml').text, 'spaced'));

  it('names a file in the letter case that it has on disk', () => {
    if (!existsSync(join(top, 'project/docs/ALL.iuml'))) symlinkSync('all.iuml', join(top, 'project/docs/ALL.iuml'));
    assert.equal(include('ALL.iuml').uri, include('all.iuml').uri);
  });

  it('refuses a folder, and a path that no file can have', () => {
    for (const path of ['my parts', '', 'a\0b', 'x'.repeat(5000)]) assert.ok(include(path).refused);
  });

  it('reads nothing outside, by a relative path, an absolute one or a link', () => {
    for (const path of ['../../outside/far.iuml', join(top, 'outside/far.iuml'), 'link/far.iuml']) {
      assert.match(include(path).refused, /outside the workspace/);
    }
  });

  it('reads an include path outside the workspace, but will not edit there', () => {
    const { text, editable } = include('far.iuml', { paths: ['../outside'] });
    assert.deepEqual([text, editable, include('all.iuml').editable], ['far', false, true]);
  });

  it('does not let an untrusted workspace name such a path', () => {
    assert.match(include('far.iuml', { paths: ['../outside'], trusted: false }).refused, /not found/);
  });
});
