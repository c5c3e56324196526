import assert from 'node:assert/strict';
import { classlift } from '../../support/cli';
import { scratchFolder } from '../../support/scratch';

const NS = 'http://example.org/orchestra/';
const neighbors = (...args) => classlift('examples', 'neighbors', ...args);

describe('classlift neighbors', () => {
  it('prints each concept as JSON, with tuples of full IRIs', () => {
    const { complete, concepts } = JSON.parse(neighbors('orchestra.ttl', 'Sana', '--format', 'json').stdout);
    assert.equal(complete, true);
    assert.deepEqual(concepts[0].extension, [[`${NS}Sana`]]);
    assert.equal(concepts.flatMap(({ properExtension }) => properExtension).length, 14);
    assert.ok(concepts.every(({ distance, extension }) => distance === extension.length));
  });

  it('takes a pair, among chosen candidates', () => {
    const { stdout } = neighbors(
      'orchestra.ttl',
      ':Mara',
      `<${NS}Ines>`,
      '--among',
      'Musician',
      '--depth',
      '1',
      '--all',
    );
    assert.match(stdout, /among 49 candidates/);
    assert.match(stdout, /\(Sana, Rune\).*\n( {2}.*\n)* {2}the first has teacher the second\n/);
  });

  it('says that a result cut short is partial', () => {
    const edges = Array.from({ length: 900 }, (_, index) => `<n${index % 300}> <p> <n${(index * index) % 293}> .`);
    const folder = scratchFolder({ 'web.ttl': edges.join('\n') });
    const { stdout, stderr, status } = classlift(
      folder,
      'neighbors',
      'web.ttl',
      'n1',
      '--depth=0',
      '--timeout=1',
      '--format=json',
    );
    const { complete, concepts } = JSON.parse(stdout);
    assert.deepEqual(
      [status, complete, concepts.flatMap(({ properExtension }) => properExtension).length],
      [0, false, 300],
    );
    assert.match(stderr, /partial/);
  });

  it('suggests close names for an unknown target', () => {
    const { status, stderr } = neighbors('shop.puml', 'Custmer');
    assert.deepEqual([status, stderr], [2, 'shop.puml: error: Nothing is named "Custmer". Close names: Customer.\n']);
  });

  it('names the line of a Turtle error', () => {
    const { status, stderr } = classlift(
      scratchFolder({ 'a.ttl': '<a> <b> <c> .\n<a> <b> .\n' }),
      'neighbors',
      'a.ttl',
      'a',
    );
    assert.equal(status, 2);
    assert.match(stderr, /^a\.ttl:2: error: /);
  });
});
