// Whole runs of `classlift check --all` and `classlift fix --all`, on each format that takes fixes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { classlift } from '../support/cli';
import { scratchFolder } from '../support/scratch';
import { dataPath, measure, printTable } from './measure';

const rows = [];
for (const name of ['uml2', 'cim']) {
  const folder = scratchFolder({ [`${name}.puml`]: readFileSync(dataPath(`recover/${name}.puml`)) });
  classlift(folder, 'model', `${name}.puml`, '--out', `${name}.classmodel.json`);
  for (const file of [`${name}.puml`, `${name}.classmodel.json`]) {
    let last;
    const time = async (...args) => {
      const { wall } = await measure(() => (last = classlift(folder, ...args, file)), { warmUps: 0, runs: 3 });
      assert.equal(last.status, 0, last.stderr);
      return wall;
    };
    rows.push({
      Model: file,
      '`check --all --format json`, ms': await time('check', '--all', '--format', 'json'),
      'Suggestions, each with its fixes': JSON.parse(last.stdout).suggestions.length,
      '`fix --all`, ms': await time('fix', '--all'),
      'Fixes applied': /([\d,]+) preserving/.exec(last.stderr)[1],
    });
  }
}
printTable('Fixes', rows);
