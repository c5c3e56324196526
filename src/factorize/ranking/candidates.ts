import type { Classifier } from '../../model/class-model';
import type { RcaResult } from '../../rca/result';
import { getOrCreate, groupBy } from '../../support/collections';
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

/**
 * The class concepts that introduce a feature, and their meets with each other, with existing classes and with the
 * kinds that class names spell. An AOC-poset leaves those meets out, yet many of a designer's classes are among them.
 */
export function findCandidates(
  evidence: Evidence,
  rca: RcaResult,
  monitor: Monitor,
): { candidates: Candidate[]; complete: boolean } {
  const { classes, hierarchy } = evidence;
  const candidates: Candidate[] = [];
  const seen = new Set<string>();
  let spent = 0;

  const add = (children: Classifier[], concept: number): void => {
    if (children.length < 2) return;
    const key = children.map((child) => evidence.indexOf(child)).join();
    if (seen.has(key)) return;
    seen.add(key);
    const sharing = sharingOf(children, evidence);
    if (sharing.shared.length || sharing.nearMisses.length) candidates.push({ ...sharing, concept });
  };
  const narrow = (wide: readonly Candidate[], split: (children: Classifier[]) => Iterable<Classifier[]>): void => {
    for (const { children, concept } of [...wide]) {
      if (children.length < 3) continue;
      monitor.checkpoint();
      for (const part of split(children)) {
        if (spent > NARROWING_BUDGET) return;
        if (part.length === children.length) continue;
        spent += part.length;
        add(part, concept);
      }
    }
  };
  const partsBy = <Key>(
    children: Classifier[],
    keysOf: (child: Classifier) => readonly Key[],
  ): Map<Key, Classifier[]> => {
    const parts = new Map<Key, Classifier[]>();
    for (const child of children) for (const key of keysOf(child)) getOrCreate(parts, key, () => []).push(child);
    return parts;
  };

  const structure = rca.structure(CLASSES, Math.min(1, rca.steps));
  const parents = classes.map((each) => hierarchy.parents(each).map((parent) => evidence.indexOf(parent)));
  const lastSeenIn = new Int32Array(classes.length).fill(-1);
  for (let concept = 0; concept < structure.size; concept++) {
    if (structure.support(concept) < 2) continue;
    monitor.checkpoint();
    const extent = structure.extent(concept);
    for (const each of extent) lastSeenIn[each] = concept;
    const topmost = extent.filter((each) => parents[each]!.every((parent) => lastSeenIn[parent] !== concept));
    // Nothing but an interface can stand over both classes and interfaces, and the model has those already.
    const children = Array.from(topmost, (each) => classes[each]!);
    for (const alike of groupBy(children, ({ kind }) => kind === 'interface').values()) add(alike, concept);
  }

  const traitsOf = (child: Classifier): Trait[] => evidence.declaredBy(child).map(({ trait }) => trait);
  narrow(candidates, (children) =>
    [...partsBy(children, traitsOf)].flatMap(([trait, part]) => (part.length < trait.declarations.size ? [part] : [])),
  );
  const parentsOf = (child: Classifier): readonly unknown[] =>
    hierarchy.parents(child).length ? hierarchy.parents(child) : ['none'];
  narrow(candidates, (children) => partsBy(children, parentsOf).values());
  // A lone `id` among unrelated classes is one suggestion, however their names end.
  const areRelated = (part: Classifier[]): boolean =>
    part.length > 1 && (hierarchy.parents(part[0]!).length > 0 || sharingOf(part, evidence).shared.length > 1);
  narrow(candidates, (children) => [...groupBy(children, headWord).values()].filter(areRelated));
  return { candidates, complete: spent <= NARROWING_BUDGET };
}
