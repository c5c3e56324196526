import assert from 'node:assert/strict';
import fc from 'fast-check';
import { adequacyFindings } from '../../../../src/fca/stability/adequacy';
import { isExact, Stability } from '../../../../src/fca/stability/stability';
import { contextOf, extentOf, extentsOf, intentOf, range, tables } from '../definitions';

const subsetsOf = (set) =>
  set.reduce((subsets, item) => subsets.flatMap((subset) => [subset, [...subset, item]]), [[]]);
const shareOf = (set, derive, wanted) =>
  subsetsOf(set).filter((subset) => derive(subset).length === wanted.length).length / 2 ** set.length;

function byDefinition(table, extent) {
  const intent = intentOf(table, extent);
  return {
    intensional: shareOf(extent, (objects) => intentOf(table, objects), intent),
    extensional: shareOf(intent, (attributes) => extentOf(table, attributes), extent),
  };
}

function forEveryConcept(options, check) {
  const property = fc.property(tables(8, 8), (table) => {
    const stability = new Stability(contextOf(table), options);
    for (const extent of extentsOf(table, 'lattice'))
      check(stability.of(Int32Array.from(extent)), byDefinition(table, extent));
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
}

describe('stability', () => {
  it('is the share of subsets that the definition counts', () => {
    forEveryConcept({}, (found, wanted) => {
      assert.ok(isExact(found));
      assert.deepEqual({ intensional: found.intensional.low, extensional: found.extensional.low }, wanted);
    });
  });

  it('lies within its bounds where the lattice is too large', () => {
    let loose = 0;
    forEveryConcept({ budget: 0 }, (found, wanted) => {
      if (!isExact(found)) loose++;
      for (const index of ['intensional', 'extensional']) {
        assert.ok(found[index].low <= wanted[index] && wanted[index] <= found[index].high);
      }
    });
    assert.ok(loose > 0);
  });

  it('is within its bounds, and shares out all subsets, on a lattice with hundreds of irreducibles', () => {
    const rows = range(90).map((object) =>
      range(100).filter((attribute) => ((object + 1) * (attribute + 1)) ** 2 % 211 < 25),
    );
    const context = contextOf({ width: 100, rows });
    const [{ lattice, intensional }, bounded] = [new Stability(context).exact, new Stability(context, { budget: 0 })];
    let subsets = 0;
    intensional.forEach((share, concept) => {
      const { low, high } = bounded.of(lattice.extent(concept)).intensional;
      assert.ok(low - 1e-12 <= share && share <= high + 1e-12);
      subsets += share * 2 ** (lattice.support(concept) - rows.length);
    });
    assert.ok(lattice.size > 500 && Math.abs(subsets - 1) < 1e-12);
  });

  it('neither overflows nor loses small gaps on extents of thousands', () => {
    const rows = [...range(5000).map(() => [0, 1, 2]), [0], [1], [1]];
    for (const budget of [100, 0]) {
      const stability = new Stability(contextOf({ width: 3, rows }), { budget });
      assert.equal(stability.of(Int32Array.from(range(5001))).intensional.low, 1 / 2);
      assert.equal(stability.of(Int32Array.from(range(5003))).intensional.high, 3 / 8);
    }
  });

  it('is known for a lattice of 2^40 concepts, whose gaps are disjoint', () => {
    const rows = range(40).map((object) => range(40).filter((attribute) => attribute !== object));
    const stability = new Stability(contextOf({ width: 40, rows }), { budget: 1000 });
    assert.deepEqual(stability.of(Int32Array.from(range(40))).intensional, { low: 2 ** -40, high: 2 ** -40 });
  });
});

describe('the adequacy report', () => {
  it('lists what is absent and what is redundant, each once', () => {
    const context = contextOf({ width: 6, rows: [[0], [], [1, 2], [3], [3], [], [3]] });
    assert.deepEqual(adequacyFindings(context), [
      { kind: 'undescribed-objects', members: [1, 5] },
      { kind: 'unused-attributes', members: [4, 5] },
      { kind: 'indistinguishable-objects', members: [3, 4, 6] },
      { kind: 'inseparable-attributes', members: [1, 2] },
    ]);
  });

  it('is empty for a taxonomy that tells everything apart', () => {
    assert.deepEqual(adequacyFindings(contextOf({ width: 2, rows: [[0], [1], [0, 1]] })), []);
  });
});
