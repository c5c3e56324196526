import assert from 'node:assert/strict';
import fc from 'fast-check';
import { InputError } from '../../../../src/support/input-error';
import { assertRefused, crossesIn, POND, read, SAMPLES } from './samples';

const SAVINGS = {
  'as it is': (text) => text,
  'with CRLF and a byte order mark': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'with CR and no final line break': (text) => text.trimEnd().replaceAll('\n', '\r'),
  'with trailing spaces and empty lines': (text) => text.replaceAll('\n', '  \n\n'),
};

describe('context files', () => {
  for (const [extension, sample] of Object.entries(SAMPLES)) {
    for (const [how, save] of Object.entries(SAVINGS)) {
      it(`reads .${extension} ${how}, and finds the names in it`, () => {
        const text = save(sample);
        assert.deepEqual(crossesIn(extension, text), POND);
        const { objects, attributes } = read(extension, text).spans(0);
        const names = [...objects, ...attributes].map(({ start, end }) => text.slice(start, end));
        assert.deepEqual(names, ['duck', 'otter', 'bat', 'flies', 'swims', 'furry']);
      });
    }

    it(`reads a damaged .${extension} or refuses it, but never crashes`, () => {
      const insertion = fc.constantFrom('', '\n', '|', ',', '"', 'x', '0', '99999999999', '<', '\t');
      const damage = fc.property(fc.nat(sample.length), fc.nat(30), insertion, (at, length, inserted) => {
        try {
          const file = read(extension, sample.slice(0, at) + inserted + sample.slice(at + length));
          const [{ rows, objects, attributes }] = file.family.contexts;
          assert.equal(rows.count, objects.length);
          assert.ok(rows.items.subarray(0, rows.total).every((column) => column < attributes.length));
          assert.equal(file.spans(0).objects.length, objects.length);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      });
      fc.assert(damage, { seed: 3, numRuns: 300 });
    });
  }
});

describe('.cxt', () => {
  const { cxt } = SAMPLES;
  const nameOf = (text) => read('CTX', text).family.contexts[0].name;

  it('takes its name from the name line, even a number, or else from the file', () => {
    assert.equal(nameOf(cxt.replace('B\n', 'B\nPond')), 'Pond');
    assert.equal(nameOf(cxt.replace('B\n', 'B\n2024')), '2024');
    assert.equal(nameOf(cxt), 'pond life');
  });

  it('needs no empty lines, even where objects are numbers', () => {
    assert.deepEqual(crossesIn('cxt', 'B\n2\n1\n1\n2\nx\nx\n.'), ['1: x', '2:']);
  });

  it('keeps an empty name', () => {
    assert.equal(crossesIn('cxt', cxt.replace('otter', ''))[1], ': swims furry');
  });

  it('names the line of a bad row', () => {
    assertRefused('cxt', cxt.replace('.XX', '.X'), 13, /2 cells, but line 4 declares 3 attributes/);
    assertRefused('cxt', cxt.replace('.XX', '.?X'), 13, /"\?"/);
    assertRefused('cxt', `${cxt}the end\n`, 15, /Nothing may follow/);
  });

  it('names the line of a wrong count', () => {
    assertRefused('cxt', cxt.replace('3\n3', '4\n3'), 3, /declares 4 objects, but the table has 3 rows/);
    assertRefused('cxt', cxt.replace('3\n3', '3\n2'), 4, /declares 2 attributes, but the rows have 3 cells/);
    assertRefused('cxt', cxt.replace('bat\n', ''), 3, /has 5 names/);
    assertRefused('cxt', cxt.replace('3\n3', '3\nthree'), 4, /number of attributes/);
  });
});

describe('.slf', () => {
  it('numbers what has no names', () => {
    assert.deepEqual(crossesIn('slf', '[Lattice]\n1\n2\n[Objects]\n[Attributes]\n[Relation]\n0 1'), ['1: 2']);
  });

  it('names the line of a wrong count or a short row', () => {
    assertRefused('slf', SAMPLES.slf.replace('3\n3', '2\n3'), 2, /the table has 3 rows/);
    assertRefused('slf', SAMPLES.slf.replace('0 1 1', '0 1'), 14, /2 cells/);
  });
});

describe('.cex', () => {
  it('names the line of an unknown attribute or of broken XML', () => {
    assertRefused('cex', SAMPLES.cex.replace('Identifier="5"', 'Identifier="6"'), 8, /identifier "5"/);
    assertRefused('cex', SAMPLES.cex.replace('swims</Name>', 'swims'), 4, /not well-formed/);
  });
});

describe('.rcft', () => {
  const relation = 'RelationalContext chases\nsource pond\ntarget pond\nscaling forall\n||bat|duck|\n|otter||x|\n';
  const family = `# A comment\n${SAMPLES.rcft.replace('\n', '\nalgo fca\n')}\n${relation}`;

  it('matches a relation to its contexts by name', () => {
    const [{ links, ...rest }] = read('rcft', family).family.relations;
    assert.deepEqual(rest, { name: 'chases', source: 0, target: 0, scaling: 'existForall' });
    assert.deepEqual(
      [0, 1, 2].map((object) => [...links.at(object)]),
      [[], [0], []],
    );
  });

  it('knows the operators by the names of eRCA, RCAExplore and FCA4J', () => {
    const scalingOf = (name) => read('rcft', family.replace('forall', name)).family.relations[0].scaling;
    assert.equal(scalingOf('com.googlecode.erca.framework.algo.scaling.Wide'), 'exist');
    assert.equal(scalingOf('com.googlecode.erca.framework.algo.scaling.Narrow'), 'existForall');
    assert.equal(scalingOf('containsExist'), 'existContains');
    assert.equal(scalingOf('existforallN33.5'), 'existForallN33.5');
  });

  it('names the line of what it does not know', () => {
    assertRefused('rcft', family.replace('forall', 'most'), 12, /"most".*exist, existForall, existContains, equality/);
    assertRefused('rcft', family.replace('forall', 'for101percent'), 12, /Unknown scaling operator/);
    assertRefused('rcft', family.replace('target pond', 'target lake'), 11, /no formal context "lake"/);
    assertRefused('rcft', family.replace('|otter|', '|seal|'), 14, /no object named "seal"/);
    assertRefused('rcft', family.replace('|otter||x|', '|otter|x|'), 14, /1 cell, but its table has 2 columns/);
  });
});
