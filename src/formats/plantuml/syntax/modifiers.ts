import type { Member, Visibility } from '../../../model/class-model';
import { plainText } from './markup';

export const VISIBILITY_MARKS: Record<Visibility, string> = { public: '+', protected: '#', package: '~', private: '-' };

const VISIBILITIES = new Map<string, Visibility>([
  ...Object.entries(VISIBILITY_MARKS).flatMap(([name, mark]): [string, Visibility][] => [
    [mark, name as Visibility],
    [name, name as Visibility],
  ]),
  ['internal', 'package'],
]);

const HYPERLINK = /\[\[.*\]\]/;
const TRAILING_REMARK = / (?:\/\/|' |-- |# ).*$| '[^']*$/;
const ANNOTATION = /(?<!= ?)\{ ?([\p{L}][^{}]*)\}|<<([^<>]+)>>|«([^«»]+)»/gu;
const MARK = /^([-+#~*])(?!\1) ?/;
const KEYWORD = new RegExp(
  '^(public|protected|private|internal|static|abstract|final|readonly|const|constexpr|virtual|override|async|suspend|' +
    'volatile|transient|synchronized|inline|explicit|mutable|lateinit|val|var|let|fun|func|function|def|fn|@\\w+) (?=[\\p{L}_$<~@])',
  'u',
);
const WITHOUT_MEANING = /^(?:var|let|fun|func|function|def|fn)$/;

export interface Modified {
  /** The name, the parameters and the type. */
  core: string;
  traits: Omit<Member, 'name'>;
  /** What `{field}` or `{method}` says that the line is. */
  forced?: string;
  /** A hyperlink or a remark on the line, of which the model keeps nothing. */
  asides: string[];
}

/** Takes from a member's line all that is said about the member. */
export function takeModifiers(line: string): Modified {
  const result: Modified = { core: '', traits: {}, asides: [] };
  const setAside = (aside: string): string => (result.asides.push(aside.trim()), '');
  let text = plainText(line.replace(HYPERLINK, setAside)).replace(/\s+/g, ' ');
  text = text.replace(ANNOTATION, (_, braced?: string, ...stereotypes: (string | undefined)[]) => {
    for (const word of (braced ?? stereotypes[0] ?? stereotypes[1]!).split(',')) note(result, word.trim());
    return '';
  });
  text = text.trim().replace(/ {2,}/g, ' ');
  for (let match; (match = MARK.exec(text) ?? KEYWORD.exec(text)); text = text.slice(match[0].length)) {
    if (match[1] === '~' && result.traits.visibility) break;
    note(result, match[1] === '*' ? 'mandatory' : match[1]!);
  }
  if (/^\/ ?\p{L}/u.test(text)) {
    note(result, 'derived');
    text = text.slice(1);
  }
  result.core = text
    .replace(TRAILING_REMARK, setAside)
    .trim()
    .replace(/ ?[;,]$/, '');
  return result;
}

function note(result: Modified, word: string): void {
  const { traits } = result;
  const lower = word.toLowerCase();
  if (VISIBILITIES.has(word)) traits.visibility ??= VISIBILITIES.get(word);
  else if (lower === 'static' || lower === 'classifier') traits.static = true;
  else if (lower === 'abstract') traits.abstract = true;
  else if (lower === 'field' || lower === 'method') result.forced = lower;
  else if (word && !WITHOUT_MEANING.test(word)) (traits.modifiers ??= []).push(word);
}
