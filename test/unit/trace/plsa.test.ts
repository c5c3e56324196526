import assert from 'node:assert/strict';
import fc from 'fast-check';
import { unmonitored } from '../../../src/support/monitor';
import { accuracyOf } from '../../../src/trace/evaluation';
import { isLinked } from '../../../src/trace/link';
import { fitPlsa } from '../../../src/trace/methods/plsa';
import { linkNames, matrixOf, scoreOf } from '../../support/trace';

const WORDS = 6;
const sum = (values) => [...values].reduce((a, b) => a + b, 0);
const near = (a, b, tolerance = 1e-6) => assert.ok(Math.abs(a - b) <= tolerance, `${a} is not ${b}`);

const tables = fc.array(fc.array(fc.nat(3), { minLength: WORDS, maxLength: WORDS }), { minLength: 1, maxLength: 6 });
const settings = fc.record({ topics: fc.integer({ min: 1, max: 4 }), seed: fc.nat(1000) });

function fit(table, options) {
  const texts = table.map((counts) => ({
    dimensions: Int32Array.from([...counts.keys()].filter((word) => counts[word])),
    weights: Float32Array.from(counts.filter(Boolean)),
  }));
  return fitPlsa(texts, WORDS, options, unmonitored);
}

describe('PLSA', () => {
  const check = (holds) => fc.assert(fc.property(tables, settings, holds), { seed: 1, numRuns: 150 });

  it('never lowers the log-likelihood', () => {
    check((table, options) => {
      const { logLikelihoods } = fit(table, options);
      logLikelihoods.slice(1).forEach((after, step) => assert.ok(after >= logLikelihoods[step] - 1e-9));
    });
  });

  it('gives distributions whose likelihood, by its definition, is at least the one reported', () => {
    check((table, { topics, seed }) => {
      const { topicGivenText, wordGivenTopic, logLikelihoods } = fit(table, { topics, seed });
      const mixtureOf = (d) => topicGivenText.subarray(d * topics, (d + 1) * topics);
      const chance = (d, w) => sum(mixtureOf(d).map((share, z) => share * wordGivenTopic[w * topics + z]));
      table.forEach((counts, d) => near(sum(counts.map((_, w) => chance(d, w))), sum(counts) ? 1 : 0));
      const byDefinition = sum(table.flatMap((counts, d) => counts.map((n, w) => n && n * Math.log(chance(d, w)))));
      assert.ok(byDefinition >= logLikelihoods.at(-1) - 1e-9);
      near(byDefinition, logLikelihoods.at(-1), 0.01);
    });
  });

  it('has the word frequencies as its only topic', () => {
    const { wordGivenTopic } = fit(
      [
        [2, 1, 0, 0, 0, 0],
        [0, 1, 4, 0, 0, 0],
      ],
      { topics: 1, seed: 1 },
    );
    [2, 2, 4, 0, 0, 0].forEach((count, word) => near(wordGivenTopic[word], count / 8));
  });

  it('repeats itself for a seed, and starts elsewhere for another', () => {
    const run = (seed) =>
      fit(
        [
          [2, 1, 0, 1, 0, 3],
          [0, 1, 4, 0, 2, 0],
        ],
        { topics: 3, seed },
      );
    assert.deepEqual(run(7), run(7));
    assert.notEqual(run(7).logLikelihoods[0], run(8).logLikelihoods[0]);
  });

  it('scores a pair by the cosine of its P(z|d), knows a module by its methods, and cuts at 0.35', () => {
    const documents = { book: 'book court date', pay: 'pay fee receipt' };
    const modules = { A: { method: 'bookCourt', comment: 'pay fee receipt' }, B: { method: 'getReceipt payFee' } };
    const matrix = matrixOf(documents, modules, { method: 'plsa', topics: 2 });
    const [a, b] = [matrix.space.topics.documents[0], matrix.space.topics.modules[0]];
    near(scoreOf(matrix, 'book', 'A'), sum(a.map((x, z) => x * b[z])) / Math.hypot(...a) / Math.hypot(...b));
    assert.equal(matrix.threshold, 0.35);
    assert.deepEqual(linkNames(matrix), ['book A', 'pay B']);
  });

  it("has five topics for a case like the paper's, and more for a larger one", () => {
    const texts = (count) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`_${i}`, 'book court']));
    const topicsFor = (documents, modules) =>
      matrixOf(texts(documents), texts(modules), { method: 'plsa' }).space.topics.terms.length;
    assert.deepEqual([topicsFor(1, 1), topicsFor(5, 8), topicsFor(10, 16), topicsFor(100, 100)], [5, 5, 10, 50]);
  });

  it('retrieves the counts that the paper prints from its Table III at 0.2, and fewer at its stated 0.35', () => {
    const cosines = [
      [0.804747, 0.447214, 0.239466, 0, 0.447209, 0.000318, 0, 0],
      [0.000081, 0.000225, 0.424264, 0.569042, 0, 0, 0, 0.1],
      [0, 0, 0, 0.985138, 0.239466, 0.971416, 0, 0],
      [0, 0, 0.894427, 0, 0, 0.424264, 0.928477, 0],
      [0, 0, 0, 0, 0.772539, 0.215366, 0, 0.807842],
    ];
    const retrieved = (threshold) => cosines.map((row) => row.filter((score) => isLinked(score, threshold)).length);
    assert.deepEqual(retrieved(0.2), [4, 2, 3, 3, 3]);
    assert.deepEqual(retrieved(0.35), [3, 2, 2, 3, 2]);
    const { precision, recall } = accuracyOf(9, sum(retrieved(0.2)), 9);
    assert.deepEqual([precision, recall], [0.6, 1]);
  });
});
