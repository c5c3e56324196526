import type { Classifier } from '../../model/class-model';
import { getOrCreate, unique } from '../../support/collections';
import { classWords } from '../evidence/class-words';
import type { Evidence } from '../evidence/evidence';

interface Word {
  /** How many children of each class have it in their name, and under `undefined` how many classes in all. */
  counts: Map<Classifier | undefined, number>;
  /** How many of the classes that are being measured have it. */
  tally: number;
}

/** The words of a model's class names, as a sign that classes belong together. */
export class CommonWords {
  private readonly wordsOf = new Map<Classifier, Word[]>();

  constructor({ classes, hierarchy }: Evidence) {
    const known = new Map<string, Word>();
    const wordFor = (text: string): Word => getOrCreate(known, text, () => ({ counts: new Map(), tally: 0 }));
    for (const each of classes) {
      const words = unique(classWords(each)).map(wordFor);
      this.wordsOf.set(each, words);
      for (const scope of [undefined, ...hierarchy.parents(each)]) {
        for (const { counts } of words) counts.set(scope, (counts.get(scope) ?? 0) + 1);
      }
    }
  }

  /** The best product of how many of the classes have a word in their name, and how few of their siblings do. */
  measure(children: readonly Classifier[], commonParents: readonly Classifier[]): number {
    const words: Word[] = [];
    for (const child of children) for (const word of this.wordsOf.get(child)!) if (!word.tally++) words.push(word);
    const scopes = commonParents.length ? commonParents : [undefined];
    let best = 0;
    for (const word of words) {
      const { counts, tally } = word;
      word.tally = 0;
      if (tally < 2) continue;
      for (const scope of scopes) best = Math.max(best, (tally / children.length) * (tally / counts.get(scope)!));
    }
    return best;
  }
}
