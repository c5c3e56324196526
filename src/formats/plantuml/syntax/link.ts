import { tokenAt, type Token } from '../source/line';
import { isQuoted, NAME_OR_QUOTED, QUOTED } from './names';

export interface LinkEnd {
  /** Without its quotes, like the label and the role. */
  name: Token;
  qualifier?: Token;
  label?: Token;
  /** After a slash, as in `"1"/owner`. */
  role?: Token;
  head: string;
}

export interface Link {
  ends: [LinkEnd, LinkEnd];
  arrow: Token;
  /** The arrow without its heads. */
  shaft: string;
  dashed: boolean;
  hidden: boolean;
  label?: Token;
}

/** `(A, B) .. C`, `C .. (A, B)` or `(A, B) .. (C, D)`. */
interface PairLink {
  pairs: [Token, Token][];
  other?: Token;
}

const STYLE_ITEM = '(?:#\\w+|dotted|dashed|plain|bold|hidden|norank|single|node|thickness=\\d+)';
const STYLE = `(?:\\[${STYLE_ITEM}(?:,${STYLE_ITEM})*\\])`;
const DIRECTION = '(?:left|right|up|down|le?|ri?|up?|do?)';
const SOCKET = '(?:(?:\\(0\\)|\\(0|0\\)|0)(?=[-=.]))';
const SHAFT = `[-=.]+(?![-=.])${STYLE}?${DIRECTION}?${SOCKET}?${STYLE}?[-=.]*`;
const LEFT_HEAD = '<\\|[|:]?|<[<_]?|\\}[o|]?|\\|[o|]|\\bo|0\\)?|\\(\\)|[*+#x^)@]';
const RIGHT_HEAD = '[|:]?\\|>|[>_]?>|[o|]?\\{|[o|]\\||o\\b|\\(?0|\\(\\)|\\\\\\\\|//|[*+#x^(@]';
const ROLE = `(?:/(${QUOTED}|[\\p{L}\\p{N}_]+|\\S{1,80}(?=\\s)))?`;
const QUALIFIER = '\\[([^[\\]]+)\\]';
/** A `$name` is the colour of a theme that was passed over. */
const DECORATIONS = '(?:\\s*#[^\\s:]+(?::[^\\s:]+)*|\\s+\\$[A-Z_]+)??(?:\\s*\\[\\[.*?\\]\\])?(?:\\s*<<.*?>>)?';

const LINK = new RegExp(
  `^(?:@[\\d.]+\\s+)?(${NAME_OR_QUOTED})(?:\\s+${QUALIFIER})?(?:\\s*(?=\\S)(${QUOTED})?${ROLE})?` +
    `\\s*(${LEFT_HEAD})?(${SHAFT})(${RIGHT_HEAD})?` +
    `\\s*(?=\\S)(?:(${QUOTED})?${ROLE}\\s*(?=\\S))?(?:${QUALIFIER}\\s+)?(${NAME_OR_QUOTED})${DECORATIONS}(?:\\s*:\\s*(\\S.*))?$`,
  'iu',
);

const PAIR = `\\(\\s*(${NAME_OR_QUOTED})\\s*,\\s*(${NAME_OR_QUOTED})\\s*\\)`;
const PAIR_LINK = new RegExp(
  `^(?:${PAIR}|(${NAME_OR_QUOTED}))(?:\\s*${QUOTED})?\\s*(?:${LEFT_HEAD})?${SHAFT}(?:${RIGHT_HEAD})?(?:\\s*${QUOTED})?` +
    `\\s*(?:${PAIR}|(${NAME_OR_QUOTED}))${DECORATIONS}(?:\\s*:.+)?$`,
  'iu',
);

/** Finds the places of a match's groups, which must be asked for from left to right. */
function locator(text: string): (group: string | undefined) => Token | undefined {
  let at = 0;
  return (group) => {
    if (!group) return undefined;
    const from = text.indexOf(group, at);
    at = from + group.length;
    return isQuoted(group) && isQuoted(group.slice(-1)) ? tokenAt(group.slice(1, -1), from + 1) : tokenAt(group, from);
  };
}

export function parseLink(text: string): Link | undefined {
  const match = LINK.exec(text);
  if (!match) return undefined;
  const locate = locator(text);
  const { 5: leftHead = '', 6: shaft = '', 7: rightHead = '' } = match;
  const left: LinkEnd = {
    name: locate(match[1])!,
    qualifier: locate(match[2]),
    label: locate(match[3]),
    role: locate(match[4]),
    head: leftHead.toLowerCase(),
  };
  const arrow = locate(leftHead + shaft + rightHead)!;
  const right: LinkEnd = {
    label: locate(match[8]),
    role: locate(match[9]),
    qualifier: locate(match[10]),
    name: locate(match[11])!,
    head: rightHead.toLowerCase(),
  };
  const label = match[12] === undefined ? undefined : tokenAt(match[12], text.length - match[12].length);
  // Of two brackets in a shaft, PlantUML obeys the first.
  const styles = shaft.includes('[') ? shaft.toLowerCase().split(/[[\]]/)[1]!.split(',') : [];
  const stroke = styles.findLast((style) => ['dashed', 'dotted', 'bold'].includes(style));
  const dashed = stroke ? stroke !== 'bold' : shaft.includes('.');
  return { ends: [left, right], arrow, shaft, dashed, hidden: styles.includes('hidden'), label };
}

export function parsePairLink(text: string): PairLink | undefined {
  const match = text.includes('(') ? PAIR_LINK.exec(text) : null;
  if (!match) return undefined;
  const [a, b, left, c, d, right] = match.slice(1).map(locator(text));
  const pairs: PairLink['pairs'] = [];
  if (a) pairs.push([a, b!]);
  if (c) pairs.push([c, d!]);
  return pairs.length > 0 ? { pairs, other: left ?? right } : undefined;
}

const TRIANGLES = new Set(['<|', '|>', '^', '<||', '||>', '<|:', ':|>']);
const ARROWHEADS = new Set(['<', '>', '<<', '>>', '<_', '_>']);

export const isArrowhead = (head: string): boolean => ARROWHEADS.has(head);

/** The index of the parent's end, if the link is a generalization or a realization. */
export function parentEnd({ ends: [left, right] }: Link): 0 | 1 | undefined {
  if (TRIANGLES.has(left.head) === TRIANGLES.has(right.head)) return undefined;
  return TRIANGLES.has(left.head) ? 0 : 1;
}

/** Dependencies, nesting and links that only steer the layout are not associations. */
export function isAssociation(link: Link): boolean {
  if (link.hidden || parentEnd(link) !== undefined || link.ends.some(({ head }) => head === '+')) return false;
  return !link.dashed || link.ends.some(({ head }) => head !== '' && !isArrowhead(head));
}
