import { type Literal, termFromId } from 'n3';
import { iriTerm, type Vocabulary, withArticle } from '../../neighbors/source';
import { getOrCreate } from '../../support/collections';
import { wordsOf } from '../../support/wording';

const XSD_STRING = 'http://www.w3.org/2001/XMLSchema#string';
const PLAIN_LOCAL_NAME = /^(\w([\w.-]*[\w-])?)?$/;
const LONGEST_QUOTE = 60;

export const isLiteral = (id: string): boolean => id.startsWith('"');

const lastPart = (iri: string): string => iri.split(/[#/:]/).findLast(Boolean) ?? iri;

/** A predicate as what stands between its subject and its object: `parent` gives "has parent". */
function verbOf(predicate: string): string {
  const words = wordsOf(lastPart(predicate)).join(' ').toLowerCase() || predicate;
  if (/^(is|has|was|had) /.test(words)) return words;
  if (/ (of|by|in|to|on|at|with|from|as)$|^in /.test(words) && !/^\w+[^s]s /.test(words)) return `is ${words}`;
  return /^\w+[^sui]s( |$)/.test(words) ? words : `has ${words}`;
}

function sayEdge(predicate: string, forward: boolean, far?: string): string {
  const verb = verbOf(predicate);
  const noun = /^has (.+)/.exec(verb)?.[1];
  if (forward) return noun && far === undefined ? `has ${withArticle(noun)}` : `${verb} ${far ?? 'something'}`;
  return `${noun ? `is ${noun} of` : `is reached by "${verb}" from`} ${far ?? 'something'}`;
}

export function rdfVocabulary(prefixes: ReadonlyMap<string, string>): Vocabulary {
  const longestFirst = [...prefixes].sort(([, a], [, b]) => b.length - a.length);
  const terms = new Map<string, string>();

  function spell(id: string): string {
    if (isLiteral(id)) {
      const { value, language, datatype } = termFromId(id, undefined as never) as Literal;
      const suffix = language ? `@${language}` : datatype.value === XSD_STRING ? '' : `^^${term(datatype.value)}`;
      return JSON.stringify(value) + suffix;
    }
    const found = longestFirst.find(([, iri]) => id.startsWith(iri) && PLAIN_LOCAL_NAME.test(id.slice(iri.length)));
    return found ? `${found[0]}:${id.slice(found[1].length)}` : iriTerm(id);
  }
  const term = (id: string): string => getOrCreate(terms, id, () => spell(id));

  function name(id: string): string {
    if (!isLiteral(id)) return term(id).startsWith('<') ? id : term(id).replace(/^:(?=.)/, '');
    const value = id.slice(1, id.lastIndexOf('"'));
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }

  return {
    name,
    term,
    prefixes,
    sayEdge,
    sayLabel: (label) => `is ${withArticle(lastPart(label))}`,
    impliedBy: () => [],
  };
}
