import assert from 'node:assert/strict';
import { classlift } from '../../support/cli';
import { PARTIES, PARTIES_JSON } from '../../support/models';
import { scratchFolder } from '../../support/scratch';

describe('classlift check', () => {
  const folder = scratchFolder({
    'my docs/shop.puml': PARTIES,
    'my docs/login.puml': '@startuml\nAlice -> Bob : hello\n@enduml\n',
    'shop.classmodel.json': PARTIES_JSON,
    'broken.classmodel.json': '{\n  "classes": [{ "name": 3 }]\n}',
  });
  const check = (...args) => classlift(folder, 'check', ...args);

  it('gives people the place, the message, the id and the fix', () => {
    const { stdout, stderr, status } = check('my docs');
    assert.match(
      stdout,
      /^my docs.shop\.puml:2:7: information: Customer and Supplier share .*\n {4}new-superclass \w{10} {2}Fix: Extract superclass \w+\n$/,
    );
    assert.match(stderr, /1 suggestion for 1 model/);
    assert.equal(status, 0);
  });

  it('gives programs JSON, goes on after a bad file, and then exits with 2', () => {
    const { stdout, stderr, status } = check(
      'missing.puml',
      'broken.classmodel.json',
      'shop.classmodel.json',
      '--format',
      'json',
    );
    const [{ kind, file, classes, features, fixes, name }] = JSON.parse(stdout).suggestions;
    assert.deepEqual(
      [kind, file, classes, features.sort(), fixes[0]],
      [
        'new-superclass',
        'shop.classmodel.json',
        ['Customer', 'Supplier'],
        ['address', 'email', 'name'],
        { title: `Extract superclass ${name}`, preserving: true },
      ],
    );
    assert.match(stderr, /^missing\.puml.*no such file.*\nbroken\.classmodel\.json:2:25: error: "name" must be a text/);
    assert.equal(status, 2);
  });

  it('lets no name steer the terminal or start a line', () => {
    const hostile = scratchFolder({ 'a.classmodel.json': PARTIES_JSON.replaceAll('email', 'e\\u001b[2J\\nmail') });
    assert.match(classlift(hostile, 'check', '.').stdout, / e\uFFFD\[2J mail\b/);
  });

  it('fails from the level that --fail-on names', () => {
    const statuses = ['hint', 'information', 'warning'].map((level) => check('my docs', '--fail-on', level).status);
    assert.deepEqual(statuses, [1, 1, 0]);
  });

  it('gives SARIF with one-based regions and encoded, relative URIs', () => {
    const [{ results, tool }] = JSON.parse(check('my docs', '--format', 'sarif').stdout).runs;
    const [{ ruleId, ruleIndex, level, locations }] = results;
    assert.deepEqual([tool.driver.rules[ruleIndex].id, level], [ruleId, 'note']);
    assert.deepEqual(locations[0].physicalLocation, {
      artifactLocation: { uri: 'my%20docs/shop.puml', uriBaseId: '%SRCROOT%' },
      region: { startLine: 2, startColumn: 7, endLine: 2, endColumn: 15 },
    });
  });
});

describe('the paths that classlift is given', () => {
  const filesOf = (folder, ...args) => {
    const { stdout, stderr, status } = classlift(folder, 'check', '--format', 'json', ...args);
    assert.equal(status, 0, stderr);
    return JSON.parse(stdout)
      .suggestions.map(({ file }) => file.replaceAll('\\', '/'))
      .sort();
  };

  it('follow the .gitignore above them, unless it names the folder itself', () => {
    const models = { 'docs/a.puml': PARTIES, 'docs/made/b.puml': PARTIES };
    const folder = scratchFolder({ '.git/HEAD': '', '.gitignore': 'made/\n', ...models });
    assert.deepEqual([filesOf(folder, 'docs'), filesOf(folder, 'docs/made')], [['docs/a.puml'], ['docs/made/b.puml']]);
  });

  it('may be patterns that no shell has expanded', () => {
    const folder = scratchFolder({ 'a.puml': PARTIES, 'my (docs)/b.puml': PARTIES, 'my (docs)/old/c.PUML': PARTIES });
    assert.deepEqual(filesOf(folder, '*.puml'), ['a.puml']);
    assert.deepEqual(filesOf(folder, 'my (docs)/**/?.puml'), ['my (docs)/b.puml', 'my (docs)/old/c.PUML']);
    assert.match(classlift(folder, 'check', '*.wsd').stderr, /^\*\.wsd.*no such file/);
  });

  it('may hold prose in another encoding, but no such diagram', () => {
    const latin = (text) => Buffer.from(`# Café\n${text}`, 'latin1');
    const folder = scratchFolder({ 'a/notes.md': latin(''), 'b/model.md': latin(`~~~plantuml\n${PARTIES}~~~\n`) });
    assert.deepEqual(filesOf(folder, 'a'), []);
    assert.match(classlift(folder, 'check', 'b').stderr, /model\.md.*not UTF-8/);
  });

  it('take the project’s settings, however these are nested', () => {
    const settings = '\uFEFF{ // ours\n "classlift": { "analysis.ignoredFeatures": ["*"] } }';
    assert.deepEqual(filesOf(scratchFolder({ 'a.puml': PARTIES, '.vscode/settings.json': settings }), '.'), []);
  });

  it('must have a --root that exists', () => {
    const { stderr, status } = classlift(scratchFolder(), 'check', '.', '--root', 'gone');
    assert.deepEqual([stderr, status], ['gone: error: There is no such folder.\n', 2]);
  });
});

describe('classlift dismiss', () => {
  it('dismisses, lists and restores a suggestion', () => {
    const folder = scratchFolder({ 'shop.puml': PARTIES });
    const run = (...args) => classlift(folder, ...args);
    const listed = () => JSON.parse(run('check', '.', '--format', 'json').stdout).suggestions;
    const [{ id }] = listed();
    assert.equal(run('dismiss', 'shop.puml', '--id', id).status, 0);
    assert.deepEqual([listed(), run('fix', '.', '--all').stdout], [[], '']);
    assert.match(run('dismiss', '--list').stdout, new RegExp(`^shop.puml: ${id}: Customer and Supplier`));
    assert.equal(run('dismiss', '--restore', id).status, 0);
    assert.equal(listed()[0].id, id);
  });
});
