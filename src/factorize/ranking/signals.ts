import type { Classifier } from '../../model/class-model';
import { oppositeEnd } from '../../model/features';
import { getOrCreate, unique } from '../../support/collections';
import { classWords, headWord } from '../evidence/class-words';
import type { Evidence } from '../evidence/evidence';
import type { Declaration } from '../evidence/traits';
import type { Sharing } from '../evidence/sharing';

/** Below this share of classes with several parents, a model counts as one of single inheritance. */
const RARE_MULTIPLE_INHERITANCE = 0.02;
/** The weights were fitted to models of these sizes, and say nothing of what a size beyond them means. */
const [SMALLEST_MODEL, LARGEST_MODEL] = [20, 1250];
/** A name that the classes share with different types, against a feature that is the same in all. */
const NEAR_MISS_WORTH = 0.25;

/** What speaks for or against a new superclass; docs/ranking.md explains each. */
export interface Signals {
  features: number;
  bestFeature: number;
  operations: number;
  leftBehind: number;
  children: number;
  parallelLinks: number;
  commonWord: number;
  kindExists: number;
  secondParent: number;
  lone: number;
  modelSize: number;
  bias: number;
}

/** How far `part` is from being just one of `whole`, or all of it: from 0 to 1. */
const coverage = (part: number, whole: number): number => (part - 1) / (whole - 1);

function tally<Key>(keys: Iterable<Key>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** Measures the signals of candidates against the model that they are in. */
export class SignalMeter {
  private readonly hasSingleInheritance: boolean;
  private readonly names: Set<string>;
  /** For each class, the families of links that reach it: from one class, and named alike but for their types. */
  private readonly linkFamilies = new Map<Classifier, Set<string>>();
  private readonly familySizes: Map<string, number>;
  private readonly wordCounts = new Map<Classifier | undefined, Map<string, number>>();

  constructor(private readonly evidence: Evidence) {
    const { classes } = evidence;
    const heirs = classes.filter((each) => each.extends.length);
    const multiple = heirs.filter((each) => each.extends.length > 1);
    this.hasSingleInheritance = multiple.length <= RARE_MULTIPLE_INHERITANCE * heirs.length;
    this.names = new Set(classes.map((each) => classWords(each).join('')));
    for (const { role, type, wording } of evidence.links.values()) {
      if (!role.element.role) continue;
      const { aggregation } = oppositeEnd(role.association, role.element);
      const family = `${role.owner.name} ${wording} ${aggregation} ${role.element.multiplicity?.includes('*')}`;
      getOrCreate(this.linkFamilies, type, () => new Set()).add(family);
    }
    this.familySizes = tally([...this.linkFamilies.values()].flatMap((families) => [...families]));
  }

  /** The signals that don't depend on what else is suggested. */
  ofClasses({ children, shared }: Sharing): Omit<Signals, keyof FeatureSignals> {
    const { evidence } = this;
    const { hierarchy } = evidence;
    const [first] = children as [Classifier];
    const parents = hierarchy
      .parents(first)
      .filter((parent) => children.every((each) => hierarchy.parents(each).includes(parent)));
    const hasOtherParent = children.some((each) =>
      each.extends.some((name) => !parents.some((parent) => parent.name === name)),
    );
    const left = children.map((child) => Math.log1p(evidence.declaredBy(child).length - shared.length));
    const head = headWord(first);
    return {
      leftBehind: left.reduce((sum, value) => sum + value) / children.length,
      children: Math.log(children.length),
      parallelLinks: this.parallelLinks(children),
      commonWord: this.commonWord(children, parents),
      kindExists: +(this.names.has(head) && children.every((child) => headWord(child) === head)),
      secondParent: +(hasOtherParent && this.hasSingleInheritance),
      lone: +(shared.length < 2 && !parents.length && children.length < 4),
      modelSize: Math.log(Math.min(LARGEST_MODEL, Math.max(SMALLEST_MODEL, evidence.classes.length))),
      bias: 1,
    };
  }

  private parallelLinks(children: Classifier[]): number {
    let best = 0;
    for (const family of this.linkFamilies.get(children[0]!) ?? []) {
      if (!children.every((child) => this.linkFamilies.get(child)?.has(family))) continue;
      best = Math.max(best, coverage(children.length, this.familySizes.get(family)!));
    }
    return best;
  }

  /** The best product of how many of the classes have a word in their name, and how few of their siblings do. */
  private commonWord(children: Classifier[], parents: Classifier[]): number {
    const { classes, hierarchy } = this.evidence;
    const wordsIn = (among: readonly Classifier[]): Map<string, number> =>
      tally(among.flatMap((each) => unique(classWords(each))));
    const around = (parents.length ? parents : [undefined]).map((parent) =>
      getOrCreate(this.wordCounts, parent, () => wordsIn(parent ? hierarchy.children(parent) : classes)),
    );
    let best = 0;
    for (const [word, count] of wordsIn(children)) {
      if (count < 2) continue;
      for (const counts of around) best = Math.max(best, (count / children.length) * (count / counts.get(word)!));
    }
    return best;
  }
}

type FeatureSignals = Pick<Signals, 'features' | 'bestFeature' | 'operations'>;

/** `worthOf` tells how much of a feature, from 0 to 1, better suggestions have left to explain. */
export function featureSignals(
  { children, shared, nearMisses }: Sharing,
  worthOf: (declarations: Declaration[]) => number,
): FeatureSignals {
  let [count, operations, specific, best] = [0, 0, 0, 0];
  for (const declarations of shared) {
    const { trait, feature } = declarations[0]!;
    const worth = worthOf(declarations);
    count += worth;
    if (feature.kind === 'operation') operations += worth;
    specific += worth * coverage(children.length, trait.name.declarers.size);
    best = Math.max(best, worth * coverage(children.length, trait.declarations.size));
  }
  for (const declarations of nearMisses) {
    const { declarers } = declarations[0]!.trait.name;
    specific += NEAR_MISS_WORTH * worthOf(declarations) * coverage(children.length, declarers.size);
  }
  return { features: Math.log1p(specific), bestFeature: best, operations: count && operations / count };
}
