import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import { GRAMMARS } from '../../../../scripts/assets/plantuml-grammar';
import { LANGUAGE } from '../../../../scripts/assets/plantuml-language';

const LETTERS = Object.entries({
  comment: 'c',
  'keyword.control.arrow': 'a',
  keyword: 'k',
  storage: 'k',
  'entity.name.type': 't',
  'entity.name.function': 'f',
  string: 's',
  variable: 'v',
  constant: 'n',
});

/** Each line, and below it a letter for the colour of each character. */
const CASES = {
  'a declaration': `
abstract class "A b" as Café<T> <<Root>> #red extends B
kkkkkkkk kkkkk ss ss kk tttt t  ffffffff nnnn kkkkkkk t`,
  members: `
class A {
kkkkk t
  -total : Money = 0
  kvvvvv   ttttt   n
  {static} #find(id : Id) : Item
  kkkkkkkk kffff vv   tt    tttt
  private Map<K, V> index
  kkkkkkk ttt t  t  vvvvv
  ' it's a comment
  c cccc c ccccccc
}

A : size
t   vvvv`,
  links: `
shop.Order "1" *-[#red]up-> "*" Line : has > /' why '/
tttt ttttt sss aaaaaaaaaaaa sss tttt   sss s cc ccc cc
A }o..o{ B
t aaaaaa t
title <|-- A
ttttt aaaa t
Alice -> Bob : it's fine
ttttt aa ttt   ssss ssss`,
  'free text': `
note left of A::x
kkkk kkkk kk t  t
  class B {
  sssss s s
end note
kkk kkkk
note right : class C
kkkk kkkkk   sssss s
class D
kkkkk t`,
  'the preprocessor': `
!include my parts/a.iuml
kkkkkkkk ss ssssssssssss
!if $size > 2
kkk vvvvv   n`,
  'a body that is left open': `
class A {
kkkkk t
interface B {
kkkkkkkkk t
@enduml
kkkkkkk
A -- B
t aa t`,
  'braces on lines of their own': `
package p
kkkkkkk t
{

class A
kkkkk t
{

x : int
v   ttt`,
};

describe('the syntax colours of PlantUML', () => {
  const MARKDOWN = { scopeName: 'text.html.markdown', patterns: [] };
  let plantUml: textmate.IGrammar;
  let markdown: textmate.IGrammar;

  before(async () => {
    await oniguruma.loadWASM(readFileSync('node_modules/vscode-oniguruma/release/onig.wasm'));
    const { grammars } = JSON.parse(readFileSync('manifest/plantuml.json', 'utf8'));
    const registry = new textmate.Registry({
      onigLib: Promise.resolve(oniguruma),
      loadGrammar: async (scope) => [MARKDOWN, ...Object.values(GRAMMARS)].find((each) => each.scopeName === scope),
      getInjections: (scope) => grammars.flatMap((each) => (each.injectTo?.includes(scope) ? each.scopeName : [])),
    });
    plantUml = await registry.loadGrammar(grammars.find(({ language }) => language === 'plantuml').scopeName);
    markdown = await registry.loadGrammar(MARKDOWN.scopeName);
  });

  function coloured(grammar: textmate.IGrammar, lines: string[]): string[] {
    let state = textmate.INITIAL;
    return lines.flatMap((line) => {
      const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
      state = ruleStack;
      const letters = tokens.map(({ startIndex, endIndex, scopes }) => {
        const letter = LETTERS.find(([scope]) => scopes.at(-1)!.startsWith(scope))?.[1] ?? ' ';
        return line.slice(startIndex, endIndex).replace(/\S/g, letter);
      });
      return [line, letters.join('').trimEnd()];
    });
  }

  for (const [what, picture] of Object.entries(CASES))
    it(`show ${what}`, () => {
      const rows = picture.split('\n').slice(1);
      assert.deepEqual(
        coloured(
          plantUml,
          rows.filter((_, index) => index % 2 === 0),
        ),
        rows,
      );
    });

  it('show in a Markdown fence, and end with it', () => {
    const rows = coloured(markdown, ['```puml', 'class A {', '```', 'class B']);
    assert.deepEqual([rows[3], rows[7]], ['kkkkk t', '']);
  });
});

describe('the indentation of PlantUML', () => {
  const { increaseIndentPattern, decreaseIndentPattern } = LANGUAGE.indentationRules;
  const matching = (pattern: string, lines: string[]) => lines.filter((line) => new RegExp(pattern).test(line));

  it('grows within a block', () => {
    const openers = ['class A {', '  {', 'note left of A::x', '!if $a', '!procedure $p()', 'legend right'];
    const others = [
      "' class A {",
      'note left : x',
      '!function $f() !return 1',
      'title Shop',
      'A ||--o{ B',
      'note -- A',
    ];
    assert.deepEqual(matching(increaseIndentPattern, [...openers, ...others]), openers);
  });

  it('shrinks at its end', () => {
    const closers = ['  }', 'end note', '!endif', '!else'];
    assert.deepEqual(matching(decreaseIndentPattern, [...closers, 'A }o-- B', 'endDate : Date']), closers);
  });
});
