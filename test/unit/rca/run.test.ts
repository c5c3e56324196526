import assert from 'node:assert/strict';
import fc from 'fast-check';
import { IndexLists } from '../../../src/fca/sets/index-lists';
import { runRca } from '../../../src/rca/run';
import { contextOf, extentsOf, isSubset, parentsOf, range, rowsOf, sortedKeys, tables } from '../fca/definitions';

const meets = (links, extent) => links.some((link) => extent.includes(link));
const share = (whole, other) => whole.filter((item) => other.includes(item)).length / whole.length;
const DEFINITIONS = {
  exist: meets,
  existForall: (links, extent) => meets(links, extent) && isSubset(links, extent),
  existContains: (links, extent) => meets(links, extent) && isSubset(extent, links),
  existForallN60: (links, extent) => meets(links, extent) && share(links, extent) >= 0.6,
  existContainsN50: (links, extent) => meets(links, extent) && share(extent, links) >= 0.5,
  for50percent: (links, extent) => meets(links, extent) && share(links, extent) > 0.5,
  contains25percent: (links, extent) => meets(links, extent) && share(extent, links) > 0.25,
  equality: (links, extent) => meets(links, extent) && String(links) === String(extent),
};

const atMostOneLink = (height, width) =>
  fc
    .array(fc.noBias(fc.nat(width)), { minLength: height, maxLength: height })
    .map((ends) => ends.map((end) => (end < width ? [end] : [])));

const families = fc.array(tables(7, 4), { minLength: 1, maxLength: 3 }).chain((contexts) => {
  const end = fc.nat(contexts.length - 1);
  const scalings = fc.oneof(fc.constant('exist'), fc.constantFrom(...Object.keys(DEFINITIONS)));
  const relation = fc
    .tuple(end, end, scalings, fc.constantFrom(rowsOf, atMostOneLink))
    .chain(([source, target, scaling, linksOf]) =>
      linksOf(contexts[source].rows.length, contexts[target].rows.length).map((links) => ({
        source,
        target,
        scaling,
        links,
      })),
    );
  return fc.record({ contexts: fc.constant(contexts), relations: fc.array(relation, { minLength: 1, maxLength: 4 }) });
});

const familyOf = ({ contexts, relations }) => ({
  contexts: contexts.map((table, index) => contextOf(table, `K${index}`)),
  relations: relations.map((relation, index) => ({
    ...relation,
    name: `r${index}`,
    links: IndexLists.from(relation.links),
  })),
});

/** Each step's extents, rebuilding everything from the definitions until a step brings no new one. */
function stepsOf({ contexts, relations }, kind, minSupport) {
  const scaled = contexts.map(({ width, rows }) => ({ width, rows: rows.map((row) => [...row]) }));
  const seen = contexts.map(() => new Set());
  const steps = [];
  for (;;) {
    const extents = scaled.map((table) => extentsOf(table, kind, minSupport));
    steps.push(extents);
    const fresh = extents.map((sets, index) => sets.filter((set) => !seen[index].has(String(set))));
    if (steps.length > 1 && fresh.flat().length === 0) return steps;
    fresh.forEach((sets, index) => sets.forEach((set) => seen[index].add(String(set))));
    for (const { source, target, scaling, links } of relations) {
      for (const extent of fresh[target]) {
        const attribute = scaled[source].width++;
        scaled[source].rows.forEach(
          (row, object) => DEFINITIONS[scaling](links[object], extent) && row.push(attribute),
        );
      }
    }
  }
}

function assertStep(result, plain, expected, context, step) {
  const structure = result.structure(context, step);
  const extents = range(structure.size).map((concept) => [...structure.extent(concept)]);
  assert.deepEqual(sortedKeys(extents), sortedKeys(expected[step][context]));
  extents.forEach((extent, concept) => {
    const firstStep = expected.findIndex((sets) => sortedKeys(sets[context]).includes(String(extent)));
    assert.equal(result.appearedAt(context, concept, step), firstStep);
    assert.deepEqual([...structure.context.extentOf(structure.intent(concept))], extent);
    const parents = Array.from(structure.parents(concept), (parent) => extents[parent]);
    if (structure.kind !== 'tree') assert.deepEqual(sortedKeys(parents), sortedKeys(parentsOf(extent, extents)));
  });
  for (const attribute of range(structure.context.attributeCount).slice(plain.contexts[context].width)) {
    const meaning = result.relationalAttribute(context, attribute, step);
    const { links, scaling, target } = plain.relations[result.family.relations.indexOf(meaning.relation)];
    const extent = [...result.structure(target, meaning.step).extent(meaning.concept)];
    const holders = range(links.length).filter((object) => DEFINITIONS[scaling](links[object], extent));
    assert.deepEqual([...structure.context.columns.at(attribute)], holders);
  }
}

describe('runRca', () => {
  for (const kind of ['aoc', 'lattice', 'tree']) {
    it(`gives the ${kind} of every step as defined`, () => {
      const property = fc.property(families, fc.constantFrom(0, 0, 0, 2), (plain, minSupport) => {
        const expected = stepsOf(plain, kind, minSupport);
        const result = runRca(familyOf(plain), { structure: kind, minSupport });
        assert.deepEqual([result.steps, result.fixpoint, result.complete], [expected.length - 1, true, true]);
        for (const step of range(expected.length)) {
          for (const context of range(plain.contexts.length)) assertStep(result, plain, expected, context, step);
        }
      });
      fc.assert(property, { seed: 2, numRuns: 250 });
    });
  }

  it('stops at the step limit, or at the last step that fits the budget', () => {
    // Each step tells one more object of the chain from the rest.
    const chain = {
      contexts: [{ width: 1, rows: range(9).map((object) => (object === 0 ? [0] : [])) }],
      relations: [
        { source: 0, target: 0, scaling: 'exist', links: range(9).map((object) => (object ? [object - 1] : [])) },
      ],
    };
    const outcomeOf = (options) => {
      const result = runRca(familyOf(chain), { structure: 'lattice', ...options });
      return [result.steps, result.fixpoint, result.complete, result.structure(0).size];
    };
    const sizes = stepsOf(chain, 'lattice', 0).map(([extents]) => extents.length);
    assert.deepEqual(outcomeOf({ steps: 0 }), [0, false, true, sizes[0]]);
    assert.deepEqual(outcomeOf({ steps: 2 }), [2, false, true, sizes[2]]);
    assert.deepEqual(outcomeOf({ budget: sizes[3] }), [3, false, false, sizes[3]]);
    assert.deepEqual(outcomeOf({ budget: 1 }), [0, false, false, 1]);
  });
});
