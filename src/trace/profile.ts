import type { Artifact, Field } from './artifact';
import type { Vocabulary } from './vocabulary';

export type CountedField = Exclude<Field, 'body'> | 'accessor' | 'all';

/** What scoring keeps of an artifact. */
export interface Profile {
  /** In the order in which they first appear. */
  terms: Int32Array;
  /** How often each of `terms` occurs in each field. */
  counts: Record<CountedField, Uint16Array>;
  /** The tokens that name its types. */
  declares: number[];
  /** The tokens in its body. */
  mentions: Int32Array;
}

const FIELDS: CountedField[] = ['all', 'name', 'method', 'accessor', 'comment'];
const ACCESSOR = /^(?:[gG]et|[sS]et|[iI]s)[\p{Lu}_]/u;
const MOST_COUNTED = 0xffff;

export function profileOf({ passages }: Artifact, vocabulary: Vocabulary): Profile {
  const places = new Map<number, number>();
  const tallies: number[] = [];
  const declares = new Set<number>();
  const mentions = new Set<number>();
  for (const { field, text } of passages) {
    const column = FIELDS.indexOf(field === 'method' && ACCESSOR.test(text) ? 'accessor' : (field as CountedField));
    for (const { id, terms } of vocabulary.tokensOf(text)) {
      if (field === 'name') declares.add(id);
      if (field === 'body') mentions.add(id);
      for (const term of terms) {
        let place = places.get(term);
        if (place === undefined) {
          places.set(term, (place = tallies.length));
          tallies.push(0, 0, 0, 0, 0);
        }
        tallies[place]!++;
        if (column > 0) tallies[place + column]!++;
      }
    }
  }
  const counts = FIELDS.map((field, column) => {
    const inField = new Uint16Array(places.size);
    for (let i = 0; i < inField.length; i++) inField[i] = Math.min(tallies[i * FIELDS.length + column]!, MOST_COUNTED);
    return [field, inField];
  });
  return {
    terms: new Int32Array(places.keys()),
    counts: Object.fromEntries(counts),
    declares: [...declares],
    mentions: new Int32Array(mentions),
  };
}
