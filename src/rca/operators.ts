import { InputError, type Place } from '../support/input-error';

/** Every operator asks for at least one link into the concept. */
export interface Operator {
  name: string;
  /** What more it asks of an object with `links` links, `hits` of them into a concept of `support` objects. */
  holds?(hits: number, links: number, support: number): boolean;
}

/** `aliases` are the names, in lower case, that RCAExplore and eRCA use. */
const OPERATORS: (Operator & { aliases: string[] })[] = [
  { name: 'exist', aliases: ['exists', 'wide', 'existentialscaling'] },
  {
    name: 'existForall',
    aliases: ['forall', 'narrow', 'forallexistentialscaling'],
    holds: (hits, links) => hits === links,
  },
  {
    name: 'existContains',
    aliases: ['containsexist', 'containsexistscaling'],
    holds: (hits, _links, support) => hits === support,
  },
  {
    name: 'equality',
    aliases: ['equalityscaling'],
    holds: (hits, links, support) => hits === links && hits === support,
  },
];

const atLeast = (percent: number, part: number, whole: number): boolean => 100 * part >= percent * whole;
const moreThan = (percent: number, part: number, whole: number): boolean =>
  100 * part > percent * whole || part === whole;

/** In each name, `#` stands for a percentage. */
const PERCENTAGE_FORMS: Record<string, (percent: number) => Operator['holds']> = {
  'existForallN#': (percent) => (hits, links) => atLeast(percent, hits, links),
  'existContainsN#': (percent) => (hits, _links, support) => atLeast(percent, hits, support),
  'for#percent': (percent) => (hits, links) => moreThan(percent, hits, links),
  'contains#percent': (percent) => (hits, _links, support) => moreThan(percent, hits, support),
};

const NUMBER = /\d+(\.\d+)?/;

export function operatorNamed(name: string, place?: Place): Operator {
  const key = name.toLowerCase().replace(/^.*\.scaling\./, '');
  const plain = OPERATORS.find((known) => known.name.toLowerCase() === key || known.aliases.includes(key));
  if (plain) return plain;
  const forms = Object.keys(PERCENTAGE_FORMS);
  const percent = Number(NUMBER.exec(key)?.[0]);
  const form = forms.find((known) => known.toLowerCase() === key.replace(NUMBER, '#'));
  if (form && percent <= 100) return { name: form.replace('#', `${percent}`), holds: PERCENTAGE_FORMS[form]!(percent) };
  const plainNames = OPERATORS.map((known) => known.name).join(', ');
  const examples = forms.map((known) => known.replace('#', '60')).join(', ');
  throw new InputError(
    `Unknown scaling operator "${name}". The known ones are ${plainNames} and, with any percentage, ${examples}.`,
    place,
  );
}
