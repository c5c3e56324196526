/** How the editor comments, indents and folds PlantUML. Beside `jebbs.plantuml`, VS Code merges the two key by key. */
import { writeFileSync } from 'node:fs';

const PAIRS = [
  ['{', '}'],
  ['[', ']'],
  ['(', ')'],
];

const either = (...patterns: RegExp[]): string => `^\\s*(?:${patterns.map(({ source }) => source).join('|')})`;

const OPENERS = [
  /(?:[^'\s].*)?\{\s*$/,
  /[rh]?note\s+(?:left|right|top|bottom|over|on|as)\b(?:[^:{]|::)*$/,
  /(?:legend(?:\s+(?:left|right|center|top|bottom))*|title|header|footer|<style>)\s*$/,
  /!(?:if|ifn?def|while|foreach|definelong|startsub|(?:unquoted\s+)?(?:procedure|function))\b(?!.*!return)/,
];
const CLOSERS = [/\}\s*$/, /end\s?(?:[rh]?note|legend|title|header|footer)\b/, /<\/style>/, /!end/];
const ELSE = /!else/;

export const LANGUAGE = {
  comments: { lineComment: "'", blockComment: ["/'", "'/"] },
  brackets: PAIRS,
  autoClosingPairs: [...PAIRS, ['"', '"']].map(([open, close]) => ({ open, close, notIn: ['string', 'comment'] })),
  surroundingPairs: [...PAIRS, ['"', '"'], ['<', '>']],
  indentationRules: {
    increaseIndentPattern: either(ELSE, ...OPENERS),
    decreaseIndentPattern: either(ELSE, ...CLOSERS),
  },
  // Braces count too, so that a body folds whether or not it is indented.
  folding: {
    markers: {
      start: either(/@start/, ...OPENERS),
      end: either(/@end/, ...CLOSERS),
    },
  },
};

export function write(folder: string): void {
  writeFileSync(`${folder}/plantuml.language.json`, JSON.stringify(LANGUAGE));
}
