import fc from 'fast-check';
import type { Card, Graph } from '../../../src/diagram/picture';

export function card(key: string, attributes: string[] = []): Card {
  const lines = (texts: string[]) => texts.map((text) => ({ text }));
  return { key, kind: 'existing', objects: lines([key]), attributes: lines(attributes), description: key };
}

/** Acyclic, since each link leads to a later card. */
export const graphs: fc.Arbitrary<Graph> = fc
  .array(fc.tuple(fc.array(fc.string({ maxLength: 50 }), { maxLength: 4 }), fc.array(fc.nat(), { maxLength: 3 })), {
    minLength: 1,
    maxLength: 30,
    size: 'max',
  })
  .map((nodes) => ({
    cards: nodes.map(([attributes], index) => card(`C${index}`, attributes)),
    links: nodes.flatMap(([, parents], lower) =>
      lower === 0 ? [] : [...new Set(parents.map((parent) => parent % lower))].map((upper) => ({ upper, lower })),
    ),
  }));
