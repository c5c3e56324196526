import assert from 'node:assert/strict';
import { pickableClasses, proposalFor } from '../../../src/server/features/suggestions/picked-classes';
import { Workspace } from '../../../src/workspace/workspace';

const uri = 'untitled:/m.puml';
const workspace = new Workspace();
workspace.buffers.set(uri, {
  text: [
    '@startuml',
    'class "Reader" as C1 {\n  name : String\n  birthDate : Date\n}',
    'class "Author" as C2 {\n  name : String\n  birth_date : Date\n}',
    '@enduml',
  ].join('\n'),
});

describe('the classes that a designer picks', () => {
  it('go by the names that the diagram shows, those in the selection first', () => {
    const cursor = { line: 2, character: 3 };
    const classes = pickableClasses(workspace, { uri, selections: [{ uri, range: { start: cursor, end: cursor } }] });
    assert.deepEqual(
      classes.map(({ name, label, selected }) => [name, label, selected]),
      [
        ['C1', 'Reader', true],
        ['C2', 'Author', false],
      ],
    );
  });

  it('are not said to give up a feature that matches only loosely, and so stays', () => {
    assert.deepEqual(proposalFor(workspace, { uri, selections: [], classes: ['C1', 'C2'] }).shared, ['name']);
  });
});
