import { findNodeAtOffset, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { wordsOf } from '../../support/wording';

interface Parsed {
  root?: Node;
  errors: ParseError[];
}

const FIRST_ENTRY = /"(?:classes|associations)"\s*:\s*\[[ \t\r]*\n([ \t]+)\{/;

export const syntaxMessage = ({ error }: ParseError): string =>
  `Invalid JSON: ${wordsOf(printParseErrorCode(error)).join(' ').toLowerCase()}.`;

/** A space for the byte order mark, so that offsets stay. */
export const withoutMark = (text: string): string => text.replace(/^\uFEFF/, ' ');

function parse(text: string): Parsed {
  const errors: ParseError[] = [];
  return { root: parseTree(text, errors, { allowTrailingComma: true }), errors };
}

function shift(node: Node, by: number): void {
  Object.assign(node, { offset: node.offset + by });
  for (const child of node.children ?? []) shift(child, by);
}

/** Where each class and association starts and ends, going by indentation alone. */
function entriesIn(text: string, margin: string): [start: number, end: number][] {
  const entry = new RegExp(`^${margin}\\{.*(?:\\r?\\n(?:${margin}[^{\\r\\n].*|[ \\t]*$))*`, 'gm');
  return [...text.matchAll(entry)].map(({ 0: lines, index }) => [
    index + margin.length,
    index + lines.trimEnd().replace(/,$/, '').length,
  ]);
}

/** Parses each entry apart, so that a missing quote or bracket in one doesn't swallow those that follow. */
function parseByEntry(text: string, margin: string): Parsed {
  const entries = entriesIn(text, margin).filter(([start, end]) => end - start > 1);
  const hollowed = entries.map(
    ([start, end], index) => `${text.slice(entries[index - 1]?.[1] ?? 0, start)}{${'}'.padStart(end - start - 1)}`,
  );
  const { root, errors } = parse(hollowed.join('') + text.slice(entries.at(-1)?.[1] ?? 0));
  for (const [start, end] of entries) {
    const hollow = root && findNodeAtOffset(root, start);
    if (hollow?.type !== 'object' || hollow.offset !== start) continue;
    const entry = parse(text.slice(start, end));
    for (const property of entry.root!.children!) {
      shift(property, start);
      hollow.children!.push(Object.assign(property, { parent: hollow }));
    }
    for (const error of entry.errors) errors.push({ ...error, offset: Math.min(start + error.offset, end - 1) });
  }
  return { root, errors };
}

/** The syntax tree of JSON that may be half-typed. Comments, trailing commas and a byte order mark are let through. */
export function parseTolerantly(stored: string): Parsed {
  const text = withoutMark(stored);
  const whole = parse(text);
  const margin = whole.errors.length > 0 && FIRST_ENTRY.exec(text)?.[1];
  if (!margin) return whole;
  const apart = parseByEntry(text, margin);
  return apart.errors.length > 0 ? apart : whole;
}
