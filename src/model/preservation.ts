import { getOrCreate, unique } from '../support/collections';
import { listOf } from '../support/wording';
import { type Classifier, simpleName } from './class-model';
import { featureName, type Occurrence } from './features';
import type { Hierarchy } from './hierarchy';
import { traitsOf } from './traits';

const NAMES_SHOWN = 3;

/** How a class differs from what it was. */
export interface Difference {
  class: Classifier;
  /** Such as "Party gains name and email". */
  text: string;
}

function label(feature: Occurrence): string {
  if (feature.kind === 'operation') return `${feature.element.name}()`;
  if (feature.kind === 'attribute') return feature.element.name;
  return featureName(feature) || `a link to ${feature.element.class}`;
}

const missingFrom = (others: Map<string, Occurrence>, traits: Map<string, Occurrence>): string[] => {
  const missing: string[] = [];
  for (const [key, feature] of traits) if (!others.has(key)) missing.push(label(feature));
  return unique(missing);
};

/** The definition of a preserving change: every class keeps exactly its features and links, and all its ancestors. */
export class Baseline {
  private readonly traits = new Map<Classifier, Map<string, Occurrence>>();

  constructor(readonly hierarchy: Hierarchy) {}

  traitsOf(classifier: Classifier): Map<string, Occurrence> {
    return getOrCreate(this.traits, classifier, () => traitsOf(this.hierarchy, classifier));
  }

  /** Empty if `after` preserves each of `classes`. */
  differences(after: Hierarchy, classes: readonly Classifier[] = this.hierarchy.model.classes): Difference[] {
    return classes.flatMap((old) => {
      const now = after.classNamed(old.name);
      const text = now ? this.compare(old, now, after) : 'is gone';
      return text ? { class: old, text: `${simpleName(old)} ${text}` } : [];
    });
  }

  private compare(old: Classifier, now: Classifier, after: Hierarchy): string {
    const [had, has] = [this.traitsOf(old), traitsOf(after, now)];
    const [lost, gained] = [missingFrom(has, had), missingFrom(had, has)];
    const lostAncestors = [...this.hierarchy.ancestors(old)].filter(
      ({ name }) => !after.ancestors(now).has(after.classNamed(name)!),
    );
    const clauses = {
      loses: [...lost.filter((name) => !gained.includes(name)), ...lostAncestors.map(simpleName)],
      gains: gained.filter((name) => !lost.includes(name)),
      'has another': gained.filter((name) => lost.includes(name)),
    };
    return Object.entries(clauses)
      .flatMap(([verb, names]) => (names.length > 0 ? `${verb} ${listOf(names, NAMES_SHOWN)}` : []))
      .join(', ');
  }
}
