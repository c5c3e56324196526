import type { Member, Visibility } from '../../../model/class-model';
import { plainText } from './markup';

export const VISIBILITY_MARKS: Record<Visibility, string> = { public: '+', protected: '#', package: '~', private: '-' };

export const VISIBILITIES = new Map<string, Visibility>([
  ...Object.entries(VISIBILITY_MARKS).flatMap(([name, mark]): [string, Visibility][] => [
    [mark, name as Visibility],
    [name, name as Visibility],
  ]),
  ['internal', 'package'],
]);

/** Most lines have none of this, and are read much faster for it. */
const ORNAMENT = /[{«"/']|\[\[|<(?![A-Z])|\*\*|[^\S ]| [ #-]|[;,]$/;
/** Quoted text is matched only to be passed over. */
const TRAILING_REMARK = /"[^"]*"| (?:\/\/|' |-- |# ).*$| '[^']*$/g;
const ANNOTATION = /(?<!= ?)\{ ?((?:[\p{L}@=]|<U\+)[^{}]*)\}|<<([^<>]+)>>|«([^«»]+)»/gu;
const MARK = /^([-+#~*])(?!\1) ?/;
export const KEYWORDS =
  'public|protected|private|internal|static|abstract|final|readonly|const|constexpr|virtual|override|async|suspend|' +
  'volatile|transient|synchronized|inline|explicit|mutable|lateinit|val|var|let|fun|func|function|def|fn';
const KEYWORD = new RegExp(`^(${KEYWORDS}|@\\w+) (?=[\\p{L}_$<~@])`, 'u');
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
  const ornate = ORNAMENT.test(line);
  let text = ornate ? takeAnnotations(line, result) : line;
  for (let match; (match = MARK.exec(text) ?? KEYWORD.exec(text)); text = text.slice(match[0].length)) {
    if (match[1] === '~' && result.traits.visibility) break;
    note(result, match[1] === '*' ? 'mandatory' : match[1]!);
  }
  result.core = ornate ? takeAffixes(text, result) : text;
  return result;
}

function setAside(result: Modified, aside: string): string {
  result.asides.push(aside.trim());
  return '';
}

function takeAnnotations(line: string, result: Modified): string {
  const hyperlink = line.includes('[[') ? line.slice(line.indexOf('[['), line.lastIndexOf(']]') + 2) : '';
  return plainText(hyperlink ? line.replace(hyperlink, setAside(result, hyperlink)) : line)
    .replace(/\s+/g, ' ')
    .replace(ANNOTATION, (_, braced?: string, angled?: string, guillemets?: string) => {
      for (const word of (braced ?? angled ?? guillemets!).split(',')) note(result, word.trim());
      return '';
    })
    .replace(/ {2,}/g, ' ')
    .trim();
}

/** The slash of a derived attribute, a remark, and the semicolon that people copy from code. */
function takeAffixes(text: string, result: Modified): string {
  const derived = /^\/ ?\p{L}/u.test(text);
  if (derived) note(result, 'derived');
  return text
    .slice(Number(derived))
    .replace(TRAILING_REMARK, (found) => (found[0] === '"' ? found : setAside(result, found)))
    .trim()
    .replace(/ ?[;,]$/, '');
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
