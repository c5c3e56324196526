import assert from 'node:assert/strict';
import fc from 'fast-check';
import { grammarFor, GRAMMARS } from '../../../../src/formats/code/grammars';
import { createSourceReader } from '../../../../src/formats/code/source-reader';
import { assetPath } from '../../../../src/workspace/assets';
import { textIn } from '../../../support/trace';

const readerFor = (grammar) => createSourceReader(grammar, (name) => assetPath(`grammars/${name}`));
const read = async (fileName, text) => (await readerFor(grammarFor(fileName)))(text);

/** Each has an import of `plumbing`, the comment "books a court", the variable `fee` and the string "paid". */
const SAMPLES = {
  'a.ts': {
    source: `import { plumbing } from 'plumbing';
      interface Slot { free(): boolean }
      // books a court
      export abstract class Booking { abstract cancel(): void; reserve = () => { const fee = <number>1; return 'paid'; }; }
      export const refund = function () {}; [1].map((x) => x); const api = { notify: () => 1 };`,
    name: 'Slot Booking',
    method: 'free cancel reserve refund notify',
  },
  'a.tsx': {
    source: `import plumbing from 'plumbing'; type Props = {};
      /* books a court */ function Form({ fee }: Props) { return <p>paid</p>; }`,
    name: 'Props',
    method: 'Form',
  },
  'a.JS': {
    source: `import plumbing from 'plumbing';
      /** books a court */ class Booking { reserve(fee) { return \`paid\`; } cancel = () => 1; }
      exports.refund = function () {}; const notify = async () => {};`,
    name: 'Booking',
    method: 'reserve cancel refund notify',
  },
  'a.java': {
    source: `package plumbing; import java.plumbing.List;
      /** books a court */ public class Booking { Booking() {} String reserve(int fee) { return "paid"; }
      record Slot(int hour) {} enum State { OPEN } }`,
    name: 'Booking Slot State',
    method: 'reserve',
  },
  'a.cs': {
    source: `using plumbing; namespace Courts {
      /// books a court
      public class Booking { public string Reserve(int fee) => "paid"; } struct Slot {} }`,
    name: 'Booking Slot',
    method: 'Reserve',
  },
  'a.py': {
    source: `from plumbing import plumbing\nclass Booking:\n    """books a court"""\n    async def reserve(self, fee):\n        return "paid"\n`,
    name: 'Booking',
    method: 'reserve',
  },
  'a.go': {
    source: `package plumbing\nimport "plumbing"\n// books a court\ntype Booking struct{}\ntype Payer interface { Pay() }
      func (b *Booking) Reserve(fee int) string { return "paid" }\nfunc refund() {}`,
    name: 'Booking Payer',
    method: 'Pay Reserve refund',
  },
  'a.c': {
    source: `#include <plumbing.h>\n/* books a court */\ntypedef struct { int hour; } slot_t;\nstruct booking { int id; };
      static const char *reserve(struct other *o, int fee) { int class = 1; return "paid"; }`,
    name: 'slot_t booking',
    method: 'reserve',
  },
  'a.cpp': {
    source: `#include "plumbing.h"\nusing namespace plumbing;\n// books a court\ntemplate <typename T> class Booking { void cancel(); };
      std::string court::Desk::reserve(int fee) { return "paid"; }`,
    name: 'Booking',
    method: 'cancel reserve',
  },
};

describe('reading source files', () => {
  for (const [fileName, { source, name, method }] of Object.entries(SAMPLES)) {
    it(`parts ${fileName} into types, methods, comments and the rest`, async () => {
      const module = await read(fileName, source);
      assert.deepEqual({ name: textIn(module, 'name'), method: textIn(module, 'method') }, { name, method });
      assert.match(textIn(module, 'comment'), /books a court/);
      assert.match(textIn(module, 'body'), /\bfee\b.*\bpaid\b/);
      assert.doesNotMatch(textIn(module), /plumbing|\breturn\b/);
    });
  }

  it('gives each word its line, after characters of any width', async () => {
    const { passages } = await read('a.java', '// 🎾 é\nclass Café {\n  void réserver() {}\n}');
    assert.deepEqual(
      passages.map(({ text, line }) => `${line} ${text}`),
      ['0 // 🎾 é', '1 Café', '2 réserver'],
    );
  });

  it('leaves out a licence header, and keeps a comment about copyright further down', async () => {
    const module = await read('a.java', '/* Copyright 2020. No warranty. */ class A { /** Checks the copyright. */ }');
    assert.equal(textIn(module, 'comment'), '/** Checks the copyright. */');
  });

  it('keeps what a header says before its licence', async () => {
    const module = await read('a.py', '"""Books courts.\n\n:copyright: a club\n:license: MIT\n"""\n');
    assert.equal(textIn(module, 'comment'), 'Books courts.');
  });

  it('reads what it can of half-typed code', async () => {
    const module = await read('a.java', 'class Booking { void reserve() {} void cancel(int fee');
    assert.match(textIn(module), /Booking reserve cancel fee/);
  });

  it('keeps the words of a file that is not in its language', async () => {
    for (const grammar of GRAMMARS) {
      const module = (await readerFor(grammar))('court fee '.repeat(50));
      assert.equal(textIn(module).match(/court/g).length, 50, grammar.name);
    }
  });

  it('gives only stretches of the text, whatever the text', async () => {
    const piece = fc.constantFrom(
      ...'class struct def func A b ( ) { } < > " """ /* */ // # : ; = => * \n é'.split(' '),
    );
    for (const grammar of GRAMMARS) {
      const reader = await readerFor(grammar);
      const holds = (pieces) => reader(pieces.join(' ')).passages.every(({ text }) => pieces.join(' ').includes(text));
      fc.assert(fc.property(fc.array(piece, { maxLength: 30 }), holds), { seed: 1, numRuns: 40 });
    }
  });
});
