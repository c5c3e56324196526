import assert from 'node:assert/strict';
import fc from 'fast-check';
import { canonicalBasis } from '../../../../src/fca/implications/basis';
import { nextQuestion, refutes } from '../../../../src/fca/implications/exploration';
import { contextOf, extentOf, intentOf, isSubset, range, rowsOf, tables } from '../definitions';

const keys = (implications) =>
  implications.map(({ premise, conclusion, support }) => `${premise}>${conclusion}:${support}`).sort();

/** A pseudo-intent is not closed, but holds the closure of each pseudo-intent within it. */
function byDefinition(table) {
  const basis = [];
  for (const bits of range(2 ** table.width)) {
    const premise = range(table.width).filter((attribute) => bits & (1 << attribute));
    const extent = extentOf(table, premise);
    const conclusion = intentOf(table, extent).filter((attribute) => !premise.includes(attribute));
    const holdsClosures = basis.every(
      (smaller) => !isSubset(smaller.premise, premise) || isSubset(smaller.conclusion, premise),
    );
    if (conclusion.length > 0 && holdsClosures) basis.push({ premise, conclusion, support: extent.length });
  }
  return basis;
}

describe('the Duquenne-Guigues basis', () => {
  it('has one implication for each pseudo-intent', () => {
    const property = fc.property(tables(12, 9), (table) => {
      const { implications, coverage } = canonicalBasis(contextOf(table));
      assert.deepEqual([keys(implications), coverage], [keys(byDefinition(table)), 'complete']);
    });
    fc.assert(property, { seed: 8, numRuns: 400 });
  });

  it('closes any set as the context does, with more attributes than a word has bits', () => {
    const property = fc.property(
      rowsOf(7, 70),
      fc.array(fc.uniqueArray(fc.nat(69), { maxLength: 4 })),
      (rows, sets) => {
        const table = { width: 70, rows };
        const { implications } = canonicalBasis(contextOf(table));
        for (const set of sets) {
          const closed = new Set(set);
          for (let broken; (broken = implications.find((implication) => refutes(closed, implication)));) {
            for (const attribute of broken.conclusion) closed.add(attribute);
          }
          assert.deepEqual(closed, new Set(intentOf(table, extentOf(table, set))));
        }
      },
    );
    fc.assert(property, { seed: 8, numRuns: 30 });
  });

  it('keeps all that some object has, where the whole of it is too large', () => {
    let cut = 0;
    const property = fc.property(tables(6, 10), (table) => {
      fc.pre(table.rows.length > 0);
      const supported = byDefinition(table).filter(({ support }) => support > 0);
      const listed = supported.flatMap(({ conclusion }) => conclusion).length;
      const { implications, coverage } = canonicalBasis(contextOf(table), { listed });
      cut += Number(coverage === 'supported');
      assert.deepEqual(keys(implications), keys(supported));
    });
    fc.assert(property, { seed: 8, numRuns: 200 });
    assert.ok(cut > 50);
  });

  it('refuses more attributes than the limit', () => {
    assert.throws(() => canonicalBasis(contextOf({ width: 10_001, rows: [[0]] })), /limit for a basis is 10,000/);
  });

  it('says so when its budget ends it, and holds only true members', () => {
    const table = {
      width: 8,
      rows: range(7).map((object) => range(8).filter((attribute) => (attribute * object) % 5 < 3)),
    };
    const { implications, coverage } = canonicalBasis(contextOf(table), { intents: 3 });
    assert.equal(coverage, 'partial');
    assert.ok(isSubset(keys(implications), keys(byDefinition(table))));
  });
});

describe('attribute exploration', () => {
  it('learns the whole logic of a domain from an expert, in as few acceptances as its basis has', () => {
    const property = fc.property(tables(10, 6), (domain) => {
      const known = { width: domain.width, rows: domain.rows.slice(0, 1) };
      const accepted = [];
      for (let question; (question = nextQuestion(contextOf(known), accepted));) {
        const counterexample = domain.rows.find((row) => refutes(new Set(row), question));
        if (counterexample) known.rows.push(counterexample);
        else accepted.push(question);
      }
      const logic = (table) => keys(byDefinition(table).map((implication) => ({ ...implication, support: 0 })));
      assert.deepEqual(logic(known), logic(domain));
      assert.equal(accepted.length, logic(domain).length);
    });
    fc.assert(property, { seed: 8, numRuns: 100 });
  });
});
