import { LRUCache } from 'lru-cache';
import { getOrCreate } from '../../support/collections';

const WORDS_KEPT = 5000;

export interface Sense {
  key: string;
  /** Its usual word, with `_` between the parts of a compound. */
  word: string;
  /** An everyday word such as "animal", unlike "placental". */
  isFamiliar: boolean;
}

/**
 * WordNet's common nouns, searched in place so that loading costs nothing. The table's lines are sorted, each with a
 * line break before and after it: `word #sense #sense`, or `#sense word familiar #hypernym`.
 */
export class Nouns {
  private readonly senses = new LRUCache<string, Sense[][]>({ max: WORDS_KEPT });
  private readonly known = new Map<string, Sense[]>();

  constructor(private readonly table: string) {}

  /** For each usual sense of a word: that sense, then what it is a kind of, up to "entity". */
  lineages(word: string): Sense[][] {
    return getOrCreate(this.senses, word, () => this.fieldsOf(word).map((sense) => this.lineage(sense)));
  }

  private lineage(key: string): Sense[] {
    return getOrCreate(this.known, key, () => {
      const [word, familiar, hypernym] = this.fieldsOf(key);
      return [{ key, word: word!, isFamiliar: familiar === '1' }, ...(hypernym ? this.lineage(hypernym) : [])];
    });
  }

  private fieldsOf(key: string): string[] {
    const prefix = `${key} `;
    let [low, high] = [1, this.table.length];
    while (low < high) {
      const start = this.table.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
      const end = this.table.indexOf('\n', start);
      const line = this.table.slice(start, end);
      if (line.startsWith(prefix)) return line.slice(prefix.length).split(' ');
      if (line < prefix) low = end + 1;
      else high = start;
    }
    return [];
  }
}
