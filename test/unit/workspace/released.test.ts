// What each release wrote, which every later one must open whole. Never change these files; add a folder.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { classlift } from '../../support/cli';
import { scratchFolder } from '../../support/scratch';

const RELEASES = 'test/fixtures/released';
const MODEL = 'zoo.classmodel.json';

for (const release of readdirSync(RELEASES)) {
  describe(`what ${release} stored`, () => {
    const stored = (name) => readFileSync(join(RELEASES, release, name), 'utf8');
    const run = (files, ...args) => {
      const folder = scratchFolder(Object.fromEntries(files.map((name) => [name, stored(name)])));
      const { status, stdout, stderr } = classlift(folder, ...args, MODEL);
      assert.equal(status, 0, stderr);
      return JSON.parse(stdout);
    };
    const suggestionsWith = (...files) => run(files, 'check', '--all', '--format', 'json').suggestions;

    it('is the same model', () => assert.deepEqual(run([MODEL], 'model').models, [JSON.parse(stored(MODEL))]));

    it('still dismisses a suggestion of each kind', () => {
      const ids = JSON.parse(stored('.classlift.json')).dismissed.map(({ id }) => id);
      const dismissedOf = (suggestions) => suggestions.filter(({ id }) => ids.includes(id));
      const found = dismissedOf(suggestionsWith(MODEL));
      assert.deepEqual([found.length, new Set(found.map(({ kind }) => kind)).size], [ids.length, 6]);
      assert.deepEqual(dismissedOf(suggestionsWith(MODEL, '.classlift.json')), []);
    });
  });
}
