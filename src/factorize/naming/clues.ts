import type { Classifier } from '../../model/class-model';
import type { Occurrence } from '../../model/features';
import { compareText, unique } from '../../support/collections';
import { classWords } from '../evidence/class-words';
import type { Evidence } from '../evidence/evidence';
import type { Sharing } from '../evidence/sharing';
import { topicOf } from './feature-words';
import { commonStart, Votes } from './phrases';
import type { Vocabulary } from './vocabulary';

/** What the name of a new class can be made from. Words are in lower case. */
export interface Clues {
  /** The model's prefix, if all of the children have it. */
  prefix: string[];
  /** The words of each child's name, after the prefix. */
  names: string[][];
  /** In how many of those names each word stands. */
  inNames: Votes;
  /** The shared features that the fewest other classes have. */
  telling: Occurrence[];
  /** How much those features speak of each word; 1 is as much as a lone feature's name. */
  inFeatures: Votes;
  parents: Classifier[];
}

export function cluesTo({ children, shared, nearMisses }: Sharing, evidence: Evidence, vocabulary: Vocabulary): Clues {
  const fullNames = children.map(classWords);
  const [first] = commonStart(fullNames);
  const hasPrefix = first !== undefined && vocabulary.isPrefix(first) && fullNames.every((words) => words.length > 1);
  const names = hasPrefix ? fullNames.map((words) => words.slice(1)) : fullNames;
  const inNames = new Votes();
  for (const words of names) for (const word of unique(words)) inNames.add(word, 1);

  const features = (shared.length ? shared : nearMisses).map(([declaration]) => declaration!);
  const fewest = features.reduce((least, { trait }) => Math.min(least, trait.declarations.size), Infinity);
  const telling = features.filter(({ trait }) => trait.declarations.size === fewest).map(({ feature }) => feature);
  const inFeatures = new Votes();
  for (const feature of telling) {
    for (const word of unique(topicOf(feature))) inFeatures.add(word, 1 / Math.sqrt(telling.length));
  }

  const parents = evidence.hierarchy.nearestCommonAncestors(children).sort((a, b) => compareText(a.name, b.name));
  return { prefix: hasPrefix ? [first] : [], names, inNames, telling, inFeatures, parents };
}
