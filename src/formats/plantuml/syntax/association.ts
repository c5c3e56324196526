import type { AssociationEnd } from '../../../model/class-model';
import type { Token } from '../source/line';
import { isArrowhead, type Link, type LinkEnd } from './link';
import { plainText } from './markup';

export type EndMeaning = Omit<AssociationEnd, 'class'>;

/** What the heads and labels of a link say. */
export interface LinkMeaning {
  name?: string;
  ends: [EndMeaning, EndMeaning];
  /** The label that holds each end's role. */
  roleLabels: [Token | undefined, Token | undefined];
}

const BOUND = '(?:\\d+|[*nNmM]|many)';
const RANGE = `${BOUND}(?: ?(?:\\.{2,3}|-|,) ?${BOUND}){0,8}\\+?`;
const MULTIPLICITY = new RegExp(`\\[ ?(${RANGE}) ?\\]|\\((${RANGE})\\)|(?<=^| )~?(${RANGE})(?= |$)`);
/** Such as `0..`, `1*` or a star that only looks like one. */
const ODD_MULTIPLICITY = /^([\d*✱∗＊∞][^\p{L}]*)$/u;
const IDENTIFIER = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;
/** `items`, `0..*` or `items 0..*`: most labels, read the quick way. */
const PLAIN_LABEL = /^(?!many\b)(?:([A-Za-z_]\w+)(?: |$))?((?:\d+\.\.)?(?:\d+|\*))?$/;
const READING_DIRECTION = /^[<>] | [<>]$|^[<>]$/;

const CROWS_FEET: Record<string, string> = {
  '||': '1',
  '|o': '0..1',
  'o|': '0..1',
  '}|': '1..*',
  '|{': '1..*',
  '}o': '0..*',
  'o{': '0..*',
  '}': '*',
  '{': '*',
};
const DIAMONDS: Record<string, AssociationEnd['aggregation']> = { '*': 'composite', o: 'shared' };

interface Label {
  /** Without the constraints in braces. */
  text: string;
  role?: string;
  multiplicity?: string;
  redefines?: string;
}

function parseLabel(written: string): Label {
  const plain = PLAIN_LABEL.exec(written);
  if (plain) return { text: written, role: plain[1], multiplicity: plain[2], redefines: undefined };
  const redefines = /[{,] ?redefines +([^{},]+)/.exec(written)?.[1]!.trim();
  const text = plainText(written.replace(/\{[^{}]*\}|\\[nlrt]/g, ' ').replace(/\s+/g, ' ')).trim();
  const match = MULTIPLICITY.exec(text) ?? ODD_MULTIPLICITY.exec(text);
  const rest = match
    ? `${text.slice(0, match.index).trimEnd()} ${text.slice(match.index + match[0].length).trimStart()}`
    : text;
  const role = rest.trim().replace(/^[-+#~]? ?\/?/, '') || undefined;
  return { text, role, multiplicity: match?.slice(1).find(Boolean), redefines };
}

function endMeaning({ head, label, role, qualifier }: LinkEnd, other: LinkEnd): EndMeaning {
  const end: EndMeaning = { navigable: isArrowhead(head) || (head !== 'x' && !isArrowhead(other.head)) };
  if (label || role) describe(end, parseLabel(label && role ? `${label.text} ${role.text}` : (label ?? role)!.text));
  if (head in CROWS_FEET) end.multiplicity ??= CROWS_FEET[head];
  if (head in DIAMONDS) end.aggregation = DIAMONDS[head];
  if (qualifier) end.qualifier = qualifier.text;
  return end;
}

function describe(end: EndMeaning, { role, multiplicity, redefines }: Omit<Label, 'text'>): void {
  if (role) end.role = role;
  if (multiplicity) end.multiplicity ??= multiplicity;
  if (redefines) end.redefines ??= redefines;
}

export function meaningOf({ ends: [left, right], label }: Link): LinkMeaning {
  const meaning: LinkMeaning = {
    ends: [endMeaning(left, right), endMeaning(right, left)],
    roleLabels: [left.role ?? left.label, right.role ?? right.label],
  };
  if (!label) return meaning;
  // An old form puts the end labels around the middle one.
  const [, first, text = label.text, last] = /^"([^"]+)"([^"]+)"([^"]+)"$/.exec(label.text) ?? [];
  [first, last].forEach(
    (each, index) => each && describe(meaning.ends[index]!, { multiplicity: parseLabel(each).multiplicity }),
  );
  const middle = parseLabel(/^"[^"]*"$/.test(text) ? text.slice(1, -1) : text);
  const target = isArrowhead(left.head) === isArrowhead(right.head) ? undefined : isArrowhead(left.head) ? 0 : 1;
  if (target !== undefined && !meaning.ends[target].role && (!middle.role || IDENTIFIER.test(middle.role))) {
    // A lone `n` or `many` is a multiplicity only where the end has no other.
    const misread = !middle.role && meaning.ends[target].multiplicity && IDENTIFIER.test(middle.text);
    describe(meaning.ends[target], misread ? { ...middle, role: middle.text } : middle);
    meaning.roleLabels[target] = label;
  } else meaning.name = middle.text.replace(READING_DIRECTION, '') || undefined;
  return meaning;
}
