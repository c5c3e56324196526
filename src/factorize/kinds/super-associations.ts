import type { Classifier } from '../../model/class-model';
import { oppositeEnd, type RoleOccurrence } from '../../model/features';
import { getOrCreate, groupBy, unique } from '../../support/collections';
import type { Monitor } from '../../support/monitor';
import { listOf } from '../../support/wording';
import { roleStem } from '../evidence/class-words';
import { sharedFeatures, sharingOf } from '../evidence/sharing';
import { associationKey, associationLabel } from '../labels';
import { placeOf } from '../model-problems';
import type { Ranked } from '../ranking/rank';
import type { GeneralizedEnd } from '../suggestion';
import { classLabel, classList, type Finding, idOf, namesOf, type Study } from './finding';
import { RelationalConcepts } from './relational-concepts';
import { superclassId } from './superclasses';

/** The score of links between two hierarchies that the model has. */
const EXISTING_SCORE = 0.3;
/** What a score is multiplied by where the links follow the classes only in part. */
const DOUBT = 0.2;
/** An abstraction takes one step to reach the roles, and another to reach their owners and associations. */
const STEPS_PER_LINK = 2;

/** A class that is there or is proposed, and that links could point at. */
interface Abstraction {
  children: readonly Classifier[];
  existing?: Classifier;
  concept: number;
  step: number;
  score: number;
  builtOn: string[];
}

const keyOf = (classes: readonly Classifier[]): string => namesOf(classes).sort().join('\n');

/** Finds links that run side by side from several classes to the subclasses of one class: the paper's Figure 1c. */
class SuperAssociationFinder {
  private readonly concepts: RelationalConcepts;
  private readonly abstractions = new Map<string, Abstraction>();
  private readonly found = new Map<string, Finding>();

  constructor(
    private readonly study: Study,
    likely: readonly Ranked[],
  ) {
    const { classes, hierarchy } = study.evidence;
    this.concepts = new RelationalConcepts(study);
    for (const existing of classes.filter((each) => hierarchy.children(each).length > 1)) {
      const children = hierarchy.children(existing);
      const concept = this.concepts.ofClass(existing);
      this.add({ children, existing, concept, step: 0, score: EXISTING_SCORE, builtOn: [] });
    }
    for (const ranked of likely) {
      const { children, concept, score } = ranked;
      this.add({
        children,
        concept: this.concepts.ofStepOne(concept),
        step: 1,
        score,
        builtOn: [superclassId(ranked)],
      });
    }
  }

  find(monitor: Monitor): Finding[] {
    // The owners of the links that are found become an abstraction in turn, which this loop then reaches.
    for (const target of this.abstractions.values()) {
      monitor.checkpoint();
      const links = this.concepts.linksInto(target.concept);
      if (!links) continue;
      const children = new Set(target.children);
      const roles = links.roles.filter((role) => children.has(this.typeOf(role)));
      for (const group of this.parallelGroups(roles)) this.consider(group, target, links.owners);
    }
    return [...this.found.values()];
  }

  private add(abstraction: Abstraction): void {
    getOrCreate(this.abstractions, keyOf(abstraction.children), () => abstraction);
  }

  private typeOf(role: RoleOccurrence): Classifier {
    return this.study.evidence.hierarchy.classNamed(role.element.class)!;
  }

  private wordingOf(role: RoleOccurrence): string {
    const { spelling } = this.study.evidence;
    return spelling.name(roleStem(role, this.typeOf(role))) + spelling.name(role.association.name ?? '');
  }

  /** Links of one kind: all of them, those worded alike, and of each the ones whose owners are siblings. */
  private parallelGroups(roles: RoleOccurrence[]): RoleOccurrence[][] {
    const split = (groups: RoleOccurrence[][], by: (role: RoleOccurrence) => unknown): RoleOccurrence[][] =>
      groups.flatMap((group) => [...groupBy(group, by).values()]).filter((group) => group.length > 1);
    const ofOneKind = split([roles], ({ association, element }) => {
      const back = oppositeEnd(association, element);
      return `${element.navigable} ${back.navigable} ${element.aggregation} ${back.aggregation}`;
    });
    const alike = split(ofOneKind, (role) => this.wordingOf(role));
    const ofSiblings = split(alike, ({ owner }) => keyOf(this.study.evidence.hierarchy.parents(owner)));
    return [...alike, ...ofSiblings, ...ofOneKind];
  }

  /** Whether each owner has one of the links, the links differ in type, and the owners don't inherit such a link. */
  private isNew(roles: RoleOccurrence[], target: Abstraction): boolean {
    const { hierarchy } = this.study.evidence;
    const owners = new Set(roles.map(({ owner }) => owner));
    if (owners.size < roles.length || unique(roles.map(({ element }) => element.class)).length < 2) return false;
    if (roles.some((role) => role.association.associationClass || owners.has(this.typeOf(role)))) return false;
    if ([...owners].some((owner) => [...hierarchy.ancestors(owner)].some((above) => owners.has(above)))) return false;
    return !hierarchy
      .nearestCommonAncestors([...owners])
      .flatMap((above) => [...hierarchy.ownFeatures(above), ...hierarchy.inheritedFeatures(above)])
      .some((feature) => feature.kind === 'role' && feature.element.class === target.existing?.name);
  }

  private consider(group: RoleOccurrence[], target: Abstraction, ownersConcept: number): void {
    if (!this.isNew(group, target)) return;
    const { evidence, rca, threshold } = this.study;
    const roles = group.toSorted((a, b) => evidence.indexOf(a.owner) - evidence.indexOf(b.owner));
    const owners = roles.map(({ owner }) => owner);
    const associations = roles.map(({ association }) => association);
    const known = this.abstractions.get(keyOf(owners));

    const reachesAll = unique(roles.map(({ element }) => element.class)).length === target.children.length;
    const wordings = unique(roles.map((role) => this.wordingOf(role)));
    const isNamedAlike = wordings.length === 1 && wordings[0] !== '';
    const canBeSiblings = unique(owners.map((owner) => owner.extends.toSorted().join())).length === 1;
    const isOneToOne = reachesAll && roles.length === target.children.length;
    const isSure = known
      ? reachesAll || isNamedAlike
      : canBeSiblings && isOneToOne && (isNamedAlike || !target.existing);
    const score = Math.min(target.score, known?.score ?? 1) * (isSure ? 1 : DOUBT);

    const id = idOf(
      'super-association',
      associations.map((each) => associationKey(each)),
    );
    if (score <= (this.found.get(id)?.score ?? 0)) return;
    const step = Math.min(target.step + STEPS_PER_LINK, rca.steps);
    const builtOn = unique([...target.builtOn, ...(known?.builtOn ?? [])]).filter((other) => other !== id);
    const source = known ?? { children: owners, concept: ownersConcept, step, score, builtOn: [...builtOn, id] };
    if (isSure) this.add(source);

    const to = this.endOf(
      target,
      roles.map(({ element }) => element),
      [],
    );
    const from = this.endOf(
      source,
      roles.map(({ association, element }) => oppositeEnd(association, element)),
      to.proposed?.names.slice(0, 1) ?? [],
    );
    const nameOf = ({ existing, proposed }: GeneralizedEnd): string =>
      existing ? classLabel(existing) : `${proposed!.names[0]} (new, over ${classList(proposed!.classes)})`;
    this.found.set(id, {
      id,
      kind: 'super-association',
      message: `${listOf(associations.map(associationLabel), 3)} run side by side. Add one association from ${nameOf(from)} to ${nameOf(to)}?`,
      span: associations[0]!.span ?? placeOf(owners[0]!),
      score,
      shown: score >= threshold,
      step,
      duplicatesRemoved: roles.length - 1,
      names: (from.proposed ?? to.proposed)?.names ?? [],
      classes: owners,
      features: [],
      associations,
      generalizedEnds: [from, to],
      builtOn,
    });
  }

  private endOf({ existing, children }: Abstraction, ends: GeneralizedEnd['ends'], taken: string[]): GeneralizedEnd {
    if (existing) return { ends, existing };
    const { evidence, namer } = this.study;
    const sharing = sharingOf([...children], evidence);
    const names = namer.namesFor(sharing).filter((name) => !taken.includes(name));
    return { ends, proposed: { names, classes: sharing.children, features: sharedFeatures(sharing, evidence) } };
  }
}

/** `likely` are the proposed classes that links may be lifted to. */
export function superAssociations(study: Study, likely: readonly Ranked[], monitor: Monitor): Finding[] {
  return study.rca.steps < STEPS_PER_LINK ? [] : new SuperAssociationFinder(study, likely).find(monitor);
}
