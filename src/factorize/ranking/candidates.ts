import { SetTable } from '../../fca/sets/set-table';
import { type Classifier, isInterface } from '../../model/class-model';
import type { RcaResult } from '../../rca/result';
import { append, groupBy } from '../../support/collections';
import type { Monitor } from '../../support/monitor';
import { CLASSES } from '../encoding';
import { headWord } from '../evidence/class-words';
import type { Evidence } from '../evidence/evidence';
import type { Trait } from '../evidence/traits';
import { type Sharing, sharingOf } from '../evidence/sharing';

/** The most classes, over all candidates, that narrowing down may add. */
const NARROWING_BUDGET = 2_000_000;

/** Classes that could get a new superclass. */
export interface Candidate extends Sharing {
  /** The class concept of step 1 that it is, or is a part of. */
  concept: number;
}

/** Groups classes by keys, of which each may have several. */
function partsBy<Key>(children: Classifier[], keysOf: (child: Classifier) => readonly Key[]): Map<Key, Classifier[]> {
  const parts = new Map<Key, Classifier[]>();
  for (const child of children) for (const key of keysOf(child)) append(parts, key, child);
  return parts;
}

/** The candidates so far, each set of classes once. */
class Search {
  readonly candidates: Candidate[] = [];
  private readonly seen = new SetTable();
  private readonly indices: Int32Array;
  private spent = 0;

  constructor(
    private readonly evidence: Evidence,
    private readonly monitor: Monitor,
  ) {
    this.indices = new Int32Array(evidence.classes.length);
  }

  get isComplete(): boolean {
    return this.spent <= NARROWING_BUDGET;
  }

  /** `children` are in the order of the evidence. */
  add(children: Classifier[], concept: number): void {
    if (children.length < 2) return;
    const { evidence, indices, seen } = this;
    for (let at = 0; at < children.length; at++) indices[at] = evidence.indexOf(children[at]!);
    const known = seen.count;
    if (seen.intern(indices, 0, children.length) < known) return;
    const { shared, nearMisses } = sharingOf(children, evidence);
    if (shared.length || nearMisses.length) this.candidates.push({ children, shared, nearMisses, concept });
  }

  /** Adds the parts that each candidate so far splits into. */
  narrow(split: (children: Classifier[]) => Iterable<Classifier[]>): void {
    for (const { children, concept } of this.candidates.filter((each) => each.children.length > 2)) {
      this.monitor.checkpoint();
      for (const part of split(children)) {
        if (!this.isComplete) return;
        if (part.length === children.length) continue;
        this.spent += part.length;
        this.add(part, concept);
      }
    }
  }
}

/** Adds the topmost classes of each class concept of step 1. */
function addConcepts(search: Search, evidence: Evidence, rca: RcaResult, monitor: Monitor): void {
  const { classes, hierarchy } = evidence;
  const structure = rca.structure(CLASSES, Math.min(1, rca.steps));
  const parents = classes.map((each) => hierarchy.parents(each).map((parent) => evidence.indexOf(parent)));
  const lastSeenIn = new Int32Array(classes.length).fill(-1);
  for (let concept = 0; concept < structure.size; concept++) {
    if (structure.support(concept) < 2) continue;
    monitor.checkpoint();
    const extent = structure.extent(concept);
    const isOutside = (each: number): boolean => lastSeenIn[each] !== concept;
    const topmost: Classifier[] = [];
    for (const each of extent) lastSeenIn[each] = concept;
    for (const each of extent) if (parents[each]!.every(isOutside)) topmost.push(classes[each]!);
    if (topmost.length < 2) continue;
    // Nothing but an interface can stand over both classes and interfaces, and the model has those already.
    for (const alike of groupBy(topmost, isInterface).values()) search.add(alike, concept);
  }
}

/** Splits classes into those that have a trait, where others have it too. */
function byTrait(evidence: Evidence): (children: Classifier[]) => Classifier[][] {
  const widespread = evidence.classes.map((each) =>
    evidence
      .declaredBy(each)
      .map(({ trait }) => trait)
      .filter(({ declarations }) => declarations.size > 2),
  );
  const traitsOf = (child: Classifier): Trait[] => widespread[evidence.indexOf(child)]!;
  return (children) => {
    const parts: Classifier[][] = [];
    partsBy(children, traitsOf).forEach((part, { declarations }) => {
      if (part.length > 1 && part.length < declarations.size) parts.push(part);
    });
    return parts;
  };
}

/**
 * The class concepts that introduce a feature, and their meets with each other, with existing classes and with the
 * kinds that class names spell. An AOC-poset leaves those meets out, yet many of a designer's classes are among them.
 */
export function findCandidates(
  evidence: Evidence,
  rca: RcaResult,
  monitor: Monitor,
): { candidates: Candidate[]; complete: boolean } {
  const { hierarchy } = evidence;
  const parentsOf = (child: Classifier): readonly unknown[] =>
    hierarchy.parents(child).length ? hierarchy.parents(child) : ['none'];
  // A lone `id` among unrelated classes is one suggestion, however their names end.
  const areRelated = (part: Classifier[]): boolean =>
    part.length > 1 && (hierarchy.parents(part[0]!).length > 0 || sharingOf(part, evidence).shared.length > 1);

  const search = new Search(evidence, monitor);
  addConcepts(search, evidence, rca, monitor);
  search.narrow(byTrait(evidence));
  search.narrow((children) => partsBy(children, parentsOf).values());
  search.narrow((children) => [...groupBy(children, headWord).values()].filter(areRelated));
  return { candidates: search.candidates, complete: search.isComplete };
}
