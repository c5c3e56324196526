import type { Artifact, Passage } from './artifact';
import type { Vocabulary } from './vocabulary';

const FIELDS = ['all', 'name', 'method', 'accessor', 'comment'] as const;
export type CountedField = (typeof FIELDS)[number];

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

const ACCESSOR = /^(?:[gG]et|[sS]et|[iI]s)[\p{Lu}_]/u;
const MOST_COUNTED = 0xffff;

/** Where a passage counts, besides in `all`. Getters and setters say what a class holds, and not what it does. */
function countedIn({ field, text }: Passage): CountedField {
  if (field === 'method' && ACCESSOR.test(text)) return 'accessor';
  return field === 'file' ? 'name' : field === 'body' ? 'all' : field;
}

export function profileOf({ passages }: Artifact, vocabulary: Vocabulary): Profile {
  // Each term has a run of tallies, one for each of the fields.
  const places = new Map<number, number>();
  const tallies: number[] = [];
  const declares = new Set<number>();
  const mentions = new Set<number>();
  for (const passage of passages) {
    const { field, text } = passage;
    const column = FIELDS.indexOf(countedIn(passage));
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
  // One buffer, since a large project would have more than the garbage collector handles quickly.
  const buffer = new Uint16Array(tallies.length);
  const counts = FIELDS.map((field, column) => {
    const inField = buffer.subarray(column * places.size, (column + 1) * places.size);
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
