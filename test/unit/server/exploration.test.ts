import assert from 'node:assert/strict';
import { changeRequest, implicationRequest, stabilityRequest } from '../../../src/protocol/stability';
import { handlers } from '../../../src/server/features/stability';
import { unmonitored } from '../../../src/support/monitor';
import { Workspace } from '../../../src/workspace/workspace';

const uri = 'file:///pets.csv';
const PETS = 'name,furry,purrs\ncat,x,x\ndog,x,\nferret,x,\n';
const PURRING_IS_FURRY = { premise: ['purrs'], conclusion: ['furry'] };

function ask(request, text, params = {}, implications = []) {
  const workspace = new Workspace();
  workspace.buffers.set(uri, { text, version: 1 });
  const all = { uri, part: 0, decisions: { findings: [], implications }, watch: [], ...params };
  return handlers.find(({ method }) => method === request.method).run(all, { workspace, monitor: unmonitored });
}

describe('the requests of the exploration view', () => {
  it('refuse an answer to a question about an older text', () => {
    const { revision } = ask(stabilityRequest, PETS);
    const change = { op: 'remove', side: 'objects', indices: [2] };
    assert.equal(ask(changeRequest, PETS, { revision, change }).documentChanges.length, 1);
    assert.throws(() => ask(changeRequest, PETS.replace('cat', 'eel,,\ncat'), { revision, change }), /has changed/);
  });

  it('refuse a name that is taken, but let a merge keep one of its own', () => {
    const { revision } = ask(stabilityRequest, PETS);
    const merge = (name) =>
      ask(changeRequest, PETS, { revision, change: { op: 'merge', side: 'objects', indices: [1, 2], name } });
    assert.throws(() => merge('cat'), /cat is taken/);
    assert.equal(merge('ferret').documentChanges.length, 1);
  });

  it('set aside an accepted implication that an edit has broken, and say why', () => {
    const lapsedIn = (text) => ask(implicationRequest, text, {}, [PURRING_IS_FURRY]).lapsed;
    assert.deepEqual(lapsedIn(PETS), [null]);
    assert.deepEqual(lapsedIn(`${PETS}sphynx,,x\n`), ['sphynx contradicts it.']);
    assert.deepEqual(lapsedIn(PETS.replace('purrs', 'barks')), ['purrs is no longer an attribute.']);
  });
});
