import assert from 'node:assert/strict';
import { buildStructure } from '../../../src/fca/build';
import { Context } from '../../../src/fca/context';
import { Cancelled } from '../../../src/support/monitor';
import { contranominalScale, randomContext } from '../../support/contexts';
import { range } from './definitions';

/** Checks the lattice concept by concept: it has the top and is closed under meets with attributes, so it has all. */
function assertIsLattice(context: Context, minSupport: number) {
  const lattice = buildStructure(context, 'lattice', { minSupport });
  const bitsOf = (objects) => [...objects].reduce((bits, object) => bits | (1n << BigInt(object)), 0n);
  const columns = range(context.attributeCount).map((attribute) => bitsOf(context.columns.at(attribute)));
  const extents = range(lattice.size).map((concept) => bitsOf(lattice.extent(concept)));
  const known = new Set(extents);
  const all = bitsOf(range(context.objectCount));
  const isFrequent = (bits) => bits.toString(2).replaceAll('0', '').length >= minSupport;
  assert.ok(known.has(all));
  assert.equal(known.size, lattice.size);
  extents.forEach((extent, concept) => {
    assert.equal(
      columns.reduce((closure, column) => ((extent & column) === extent ? closure & column : closure), all),
      extent,
    );
    const meets = [...new Set(columns.map((column) => extent & column))].filter(
      (meet) => meet !== extent && isFrequent(meet),
    );
    const covers = meets.filter((meet) => !meets.some((other) => other !== meet && (other & meet) === meet));
    assert.deepEqual(new Set(Array.from(lattice.children(concept), (child) => extents[child])), new Set(covers));
  });
  for (const commonestFirst of [false, true]) {
    assert.equal(buildStructure(context, 'tree', { minSupport, commonestFirst }).size, lattice.size);
  }
}

describe('larger contexts', () => {
  const contexts = [
    randomContext('dense, several words wide', 110, 70, (attribute) => (attribute % 9 ? 0.06 : 0.6)),
    randomContext('sparse, with a top of many links', 700, 600, () => 0.003),
    randomContext('sparse, with a dense core', 260, 500, (attribute) => (attribute < 7 ? 0.5 : 0.003)),
  ];
  for (const context of contexts) {
    it(`gives the lattice and an iceberg of one that is ${context.name}`, () => {
      assertIsLattice(context, 0);
      assertIsLattice(context, 2);
    });
  }

  it('gives the icebergs of a tall context, whose rows repeat and whose attributes are counted first', () => {
    const context = randomContext('tall', 600, 40, (attribute) => (attribute % 8 ? 0.03 : 0.6));
    for (const minSupport of [5, 12, 100]) assertIsLattice(context, minSupport);
  });

  // A lattice's search keeps links, so it neither turns to columns nor packs a sparse context's dense branches.
  const shortcuts = [
    [randomContext('dense', 400, 70, () => 0.3), 25],
    [randomContext('wide', 40, 300, () => 0.12), 1],
    [randomContext('sparse, with a dense core', 4000, 300, (attribute) => (attribute < 9 ? 0.7 : 0.02)), 45],
    [randomContext('many-valued, with rare values', 500, 900, (attribute) => (attribute < 20 ? 0.3 : 0.002)), 2],
  ];
  for (const [context, minSupport] of shortcuts) {
    it(`finds the same concepts for the tree as for the lattice of one that is ${context.name}`, () => {
      const [tree, lattice] = ['tree', 'lattice'].map((kind) => {
        const structure = buildStructure(context, kind, { minSupport });
        return range(structure.size).map((concept) => `${structure.support(concept)}: ${structure.extent(concept)}`);
      });
      assert.ok(tree.length > 1000);
      assert.deepEqual(tree.sort(), lattice.sort());
    });
  }

  it('nests a tree from the commonest attribute down, unless that runs too deep', () => {
    const firstLevelOf = (size) => {
      const chain = Context.fromRows(
        'chain',
        range(size).map(String),
        range(size).map(String),
        range(size).map((object) => range(object + 1)),
      );
      return buildStructure(chain, 'tree', { commonestFirst: true }).children(0).length;
    };
    assert.deepEqual([firstLevelOf(10), firstLevelOf(1200)], [1, 1199]);
  });

  it('gives the same tree in whatever order the attributes come', () => {
    const context = randomContext('ties', 12, 12, () => 0.4);
    const order = Int32Array.from(range(12).reverse());
    const reversed = new Context('ties', context.objects, context.attributes.toReversed(), {
      columns: context.columns.select(order),
    });
    const shapeOf = (tree) =>
      range(tree.size).map((concept) => `${tree.extent(concept)} under ${tree.parents(concept)}`);
    assert.deepEqual(shapeOf(buildStructure(reversed, 'tree')), shapeOf(buildStructure(context, 'tree')));
  });
});

describe('budgets', () => {
  const exponential = contranominalScale(40);

  it('cuts an exponential lattice to an exact iceberg, and says so', () => {
    const { complete, minSupport, size, edgeCount } = buildStructure(exponential, 'lattice', { budget: 1000 });
    assert.deepEqual([complete, minSupport, size, edgeCount], [false, 38, 1 + 40 + 780, 40 + 2 * 780]);
  });

  it('keeps fewer concepts where rows are long, since each costs more', () => {
    const { minSupport, size } = buildStructure(contranominalScale(400), 'tree', { budget: 100_000 });
    assert.deepEqual([minSupport, size], [399, 401]);
  });

  it('keeps a structure that just fits', () => {
    assert.ok(buildStructure(contranominalScale(5), 'tree', { budget: 32 }).complete);
    assert.ok(!buildStructure(contranominalScale(5), 'tree', { budget: 31 }).complete);
    assert.ok(!buildStructure(contranominalScale(5), 'aoc', { budget: 9 }).complete);
  });

  it('reports progress, and stops when cancelled', () => {
    const messages = [];
    const monitor = {
      progress: (message) => messages.push(message),
      checkpoint() {
        if (messages.length === 3) throw new Cancelled();
      },
    };
    assert.throws(() => buildStructure(exponential, 'tree', { monitor }), Cancelled);
    assert.match(messages[0], /Found \d+ concepts/);
  });
});
