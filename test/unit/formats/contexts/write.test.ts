import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Context } from '../../../../src/fca/context';
import { IndexLists } from '../../../../src/fca/sets/index-lists';
import { toCxt, toRcft } from '../../../../src/formats/contexts/write';
import { contextOf, range, rowsOf, tables } from '../../fca/definitions';
import { crossesOf, read } from './samples';

const listsOf = (lists: IndexLists) => range(lists.count).map((list) => [...lists.at(list)]);
const contentOf = (context: Context) => [context.name, context.attributes, crossesOf(context)];

describe('writing contexts', () => {
  it('writes a .cxt that reads back the same', () => {
    const property = fc.property(tables(6, 6), (table) => {
      const context = contextOf(table);
      assert.deepEqual(contentOf(read('cxt', toCxt(context)).family.contexts[0]), contentOf(context));
    });
    fc.assert(property, { seed: 4 });
  });

  it('writes an .rcft that reads back the same', () => {
    const linked = fc
      .tuple(tables(5, 5), tables(5, 5))
      .chain(([from, to]) => rowsOf(from.rows.length, to.rows.length).map((links) => ({ from, to, links })));
    const property = fc.property(linked, ({ from, to, links }) => {
      const contexts = [contextOf(from, 'from'), contextOf(to, 'to')];
      const relation = { name: 'r', source: 0, target: 1, scaling: 'equality', links: IndexLists.from(links) };
      const { family } = read('rcft', toRcft({ contexts, relations: [relation] }));
      assert.deepEqual(family.contexts.map(contentOf), contexts.map(contentOf));
      assert.deepEqual({ ...family.relations[0], links: listsOf(family.relations[0].links) }, { ...relation, links });
    });
    fc.assert(property, { seed: 4 });
  });

  it('makes names distinct and harmless', () => {
    const context = Context.fromRows('two words', ['a|b', 'a|b', ''], ['c\nd'], [[0], [], []]);
    const [again] = read('rcft', toRcft({ contexts: [context], relations: [] })).family.contexts;
    assert.deepEqual(contentOf(again), ['two_words', ['c_d'], ['a_b: c_d', 'a_b#2:', '_:']]);
  });
});
