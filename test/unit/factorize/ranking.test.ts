import assert from 'node:assert/strict';
import { allOf, namesOf } from './support';

const scoreOf = (source, classes) => allOf(source).find((each) => namesOf(each.classes).join() === classes).score;

describe('the score of a new superclass', () => {
  it('is higher for a shared name of several words', () => {
    const sharing = (name) => scoreOf(`class A { ${name}; a }; class B { ${name}; b }`, 'A,B');
    assert.ok(sharing('bodyCondition') > sharing('body'));
  });

  describe('that cuts across a better one', () => {
    const better = (first) => `class ${first} { p; q; r; s; t; u }; class Z { p; q; r; s; t; u; z }`;
    const weaker = 'class B { w; b }';
    const crossing = `${better('A')}; A : w; ${weaker}`;
    const apart = `${better('Y')}; class A { w; a1; a2; a3; a4; a5; a6 }; ${weaker}`;

    it('is lower', () => assert.ok(scoreOf(crossing, 'A,B') < scoreOf(apart, 'A,B')));

    it('is the same where the model has multiple inheritance', () => {
      const mixed = '; K <|-- M; L <|-- M';
      assert.equal(scoreOf(crossing + mixed, 'A,B'), scoreOf(apart + mixed, 'A,B'));
    });
  });
});
