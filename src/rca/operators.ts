import { InputError, type Place } from '../support/input-error';

export interface Operator {
  name: string;
  /** Whether an object with `links` links, `hits` of them into a concept of `support` objects, gets the attribute. */
  holds(hits: number, links: number, support: number): boolean;
}

const OPERATORS: Operator[] = [
  { name: 'exist', holds: (hits) => hits > 0 },
  { name: 'existForall', holds: (hits, links) => hits > 0 && hits === links },
  { name: 'existContains', holds: (hits, _links, support) => hits > 0 && hits === support },
  { name: 'equality', holds: (hits, links, support) => hits > 0 && hits === links && hits === support },
];

export function operatorNamed(name: string, place?: Place): Operator {
  const operator = OPERATORS.find((known) => known.name === (name.endsWith('.Wide') ? 'exist' : name));
  if (operator) return operator;
  throw new InputError(`Unknown scaling operator "${name}".`, place);
}
