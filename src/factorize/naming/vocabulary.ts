import { type Classifier, simpleName } from '../../model/class-model';
import { getOrCreate, groupBy } from '../../support/collections';
import { identifiersIn } from '../../support/wording';
import { classWords, headWord, spokenName, writtenWords } from '../evidence/class-words';
import type { Evidence } from '../evidence/evidence';
import { Votes } from './phrases';

/** A first word that this share of the classes have is a prefix, such as the `I` of `IInvoice`. */
const PREFIX_SHARE = 0.5;
/** In fewer classes than this, a common first word is more likely their subject. */
const LEAST_PREFIXED = 8;

/** How a model names its classes. Words are in lower case. */
export class Vocabulary {
  /** The last words that several of its superclasses have, each with its share of them. */
  readonly habits = new Votes();
  /** The last words of all classes, each with its count. */
  readonly lastWords = new Votes();
  private readonly firstWords = new Votes();
  private readonly taken: Set<string>;
  private readonly spellings = new Map<string, string>();

  constructor(private readonly evidence: Evidence) {
    const { classes, hierarchy } = evidence;
    const superclasses = classes.filter((each) => hierarchy.children(each).length);
    for (const [word, group] of groupBy(superclasses, headWord)) {
      if (group.length > 1) this.habits.add(word, group.length / (superclasses.length + 2));
    }
    for (const each of classes) {
      this.lastWords.add(headWord(each), 1);
      this.firstWords.add(classWords(each)[0] ?? '', 1);
      for (const word of writtenWords(each)) getOrCreate(this.spellings, word.toLowerCase(), () => word);
    }
    this.taken = namesIn(classes);
  }

  isPrefix(word: string): boolean {
    const count = this.firstWords.of(word);
    return word.length <= 2 || count >= Math.max(LEAST_PREFIXED, PREFIX_SHARE * this.evidence.classes.length);
  }

  isTaken(name: string): boolean {
    return this.taken.has(name.toLowerCase());
  }

  /** With the capitals that the model gives it, as in `XML`. */
  spell(word: string): string {
    return this.spellings.get(word) ?? word;
  }
}

/** A new class would also clash with a package, or capture a type that members name but the model doesn't declare. */
function namesIn(classes: readonly Classifier[]): Set<string> {
  const names = new Set<string>();
  const mentions = new Set<string | undefined>();
  for (const each of classes) {
    for (const name of [simpleName(each), spokenName(each), each.displayName]) if (name) names.add(name.toLowerCase());
    mentions.add(each.package);
    for (const { type } of each.attributes) mentions.add(type);
    for (const { returns, parameters } of each.operations) {
      mentions.add(returns);
      for (const { type } of parameters) mentions.add(type);
    }
  }
  for (const text of mentions) for (const name of identifiersIn(text ?? '')) names.add(name.toLowerCase());
  return names;
}
