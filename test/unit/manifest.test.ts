import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const { contributes } = JSON.parse(readFileSync('package.json', 'utf8'));

describe('the manifest', () => {
  it('shares its language with jebbs.plantuml, and takes none of its keys, settings or commands', () => {
    const { extensions } = contributes.languages.find(({ id }) => id === 'plantuml');
    assert.deepEqual(extensions.toSorted(), ['.iuml', '.plantuml', '.pu', '.puml', '.wsd']);
    assert.equal(contributes.keybindings, undefined);
    const names = [
      ...contributes.configuration.flatMap(({ properties }) => Object.keys(properties)),
      ...contributes.commands.map(({ command }) => command),
    ];
    assert.deepEqual(
      names.filter((name) => !name.startsWith('classlift.')),
      [],
    );
  });

  it('declares every command that a menu or a link names', () => {
    const declared = new Set(contributes.commands.map(({ command }) => command));
    const named = JSON.stringify(contributes).match(/(?<="command":"|command:|onCommand:)classlift\.[\w.]+/g);
    assert.deepEqual(
      named.filter((command) => !declared.has(command) && !command.endsWith('.focus')),
      [],
    );
  });
});
