import { type Classifier, simpleName } from '../../model/class-model';
import { featureName } from '../../model/features';
import { unique } from '../../support/collections';
import { wordsOf } from '../../support/wording';
import { writtenWords } from '../evidence/class-words';
import type { Evidence } from '../evidence/evidence';
import type { Sharing } from '../evidence/sharing';
import type { Nouns } from './nouns';

export class Namer {
  private readonly taken: Set<string>;

  constructor(
    private readonly evidence: Evidence,
    private readonly nouns?: Nouns,
  ) {
    this.taken = new Set(evidence.classes.map((each) => simpleName(each).toLowerCase()));
  }

  namesFor({ children, shared }: Sharing): string[] {
    const head = writtenWords(children[0] as Classifier).at(-1) ?? '';
    const feature = wordsOf(shared[0] ? featureName(shared[0][0]!.feature) : '').join('');
    return unique([head, `Abstract${head}`, `Has${feature}`, `${head}Base`])
      .filter((name) => name && !this.taken.has(name.toLowerCase()))
      .slice(0, 3);
  }
}
