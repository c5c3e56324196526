import type { Association, Classifier } from '../../model/class-model';
import { oppositeEnd } from '../../model/features';
import { compareText, getOrCreate, unique } from '../../support/collections';
import type { Monitor } from '../../support/monitor';
import { listOf } from '../../support/wording';
import { headWord } from '../evidence/class-words';
import type { Evidence } from '../evidence/evidence';
import type { Link } from '../evidence/links';
import { sharedFeatures, sharingOf } from '../evidence/sharing';
import { associationKey, associationLabel, classLabel, classList } from '../labels';
import { placeOf } from '../model-problems';
import type { Ranked } from '../ranking/rank';
import type { GeneralizedEnd, Suggestion } from '../suggestion';
import { type Details, idOf, keyOfClasses, type Study, withDetails } from './finding';
import { parallelGroups } from './parallel-links';
import { RelationalConcepts } from './relational-concepts';
import { superclassId } from './superclasses';

/** The score of links between two hierarchies that the model has. */
const EXISTING_SCORE = 0.3;
/** What a score is multiplied by where the links follow the classes only in part. */
const DOUBT = 0.2;
/** Links that reach a smaller share of a class's subclasses aren't about that class. */
const LEAST_REACH = 0.2;
/** An abstraction takes one step to reach the roles, and another to reach their owners and associations. */
const STEPS_PER_LINK = 2;
const MOST_LINKS_NAMED = 3;

/** A class that is there or is proposed, and that links could point at. */
interface Abstraction {
  children: readonly Classifier[];
  existing?: Classifier;
  concept: number;
  step: number;
  score: number;
  builtOn: string[];
}

const reachOf = (links: Link[], { children }: Abstraction): number =>
  unique(links.map(({ type }) => type)).length / children.length;

/** Whether the links follow the subclasses so closely that it is no accident. */
function isSure(links: Link[], target: Abstraction, haveSuperclass: boolean, evidence: Evidence): boolean {
  const owners = links.map(({ role }) => role.owner);
  const allAgree = <T>(values: T[]): boolean => unique(values).length === 1;
  const reachAll = reachOf(links, target) === 1;
  const wordings = links.map(({ wording }) => wording);
  // Links that say different things are one only if nothing else tells their owners apart.
  const areAlike = allAgree(owners.map(headWord)) || owners.every((owner) => evidence.declaredBy(owner).length <= 1);
  if (!allAgree(wordings) && (target.existing || !areAlike)) return false;
  const areNamedAlike = allAgree(wordings) && wordings[0] !== '';
  if (haveSuperclass) return reachAll || (areNamedAlike && reachOf(links, target) >= 0.5);
  const canBeSiblings = allAgree(owners.map((owner) => owner.extends.toSorted().join()));
  return canBeSiblings && reachAll && links.length === target.children.length && (areNamedAlike || !target.existing);
}

/** Whether the owners already inherit an association to the target. */
function isThere(owners: Classifier[], { existing }: Abstraction, { evidence: { hierarchy } }: Study): boolean {
  if (!existing) return false;
  return hierarchy
    .nearestCommonAncestors(owners)
    .flatMap((above) => [above, ...hierarchy.ancestors(above)])
    .some((above) =>
      hierarchy.ownFeatures(above).some((each) => each.kind === 'role' && each.element.class === existing.name),
    );
}

function describe(links: Link[], source: Abstraction, target: Abstraction, { evidence, namer }: Study): Details {
  const endOf = (
    { existing, children }: Abstraction,
    ends: GeneralizedEnd['ends'],
    taken?: string[],
  ): GeneralizedEnd => {
    if (existing) return { ends, existing };
    const sharing = sharingOf([...children], evidence);
    const features = sharedFeatures(sharing, evidence);
    return { ends, proposed: { names: namer(sharing, taken), classes: sharing.children, features } };
  };
  const to = endOf(
    target,
    links.map(({ role }) => role.element),
  );
  const backEnds = links.map(({ role }) => oppositeEnd(role.association, role.element));
  const from = endOf(source, backEnds, to.proposed?.names.slice(0, 1));
  const nameOf = ({ existing, proposed }: GeneralizedEnd): string =>
    existing ? classLabel(existing) : `${proposed!.names[0]} (new, over ${classList(proposed!.classes)})`;
  const labels = links.map(({ role }) => associationLabel(role.association, evidence.hierarchy));
  return {
    message: `${listOf(labels, MOST_LINKS_NAMED)} run side by side. Add one association from ${nameOf(from)} to ${nameOf(to)}?`,
    names: (from.proposed ?? to.proposed)?.names ?? [],
    features: [],
    generalizedEnds: [from, to],
  };
}

function abstractionsOf(
  study: Study,
  likely: readonly Ranked[],
  concepts: RelationalConcepts,
): Map<string, Abstraction> {
  const { classes, hierarchy } = study.evidence;
  const abstractions = new Map<string, Abstraction>();
  const add = (abstraction: Abstraction): unknown =>
    getOrCreate(abstractions, keyOfClasses(abstraction.children), () => abstraction);
  for (const existing of classes.filter((each) => hierarchy.children(each).length > 1)) {
    const children = hierarchy.children(existing);
    add({ children, existing, concept: concepts.ofClass(existing), step: 0, score: EXISTING_SCORE, builtOn: [] });
  }
  for (const ranked of likely) {
    const { children, concept, score } = ranked;
    add({ children, concept: concepts.ofStepOne(concept), step: 1, score, builtOn: [superclassId(ranked)] });
  }
  return abstractions;
}

/**
 * Links that run side by side from several classes to the subclasses of one class, which the model has or which is one
 * of the `likely` candidates: the paper's Figure 1c.
 */
export function superAssociations(study: Study, likely: readonly Ranked[], monitor: Monitor): Suggestion[] {
  const { evidence, rca, threshold } = study;

  const concepts = new RelationalConcepts(study);
  const abstractions = abstractionsOf(study, likely, concepts);
  const found = new Map<string, Suggestion>();

  // The owners of the links that are found become an abstraction in turn, which this loop then reaches.
  for (const target of abstractions.values()) {
    monitor.checkpoint();
    if (target.step + STEPS_PER_LINK > rca.steps && !rca.fixpoint) continue;
    const reached = concepts.linksInto(target.concept, target.children);
    for (const links of reached ? parallelGroups(reached.links, evidence) : []) {
      links.sort((a, b) => evidence.indexOf(a.role.owner) - evidence.indexOf(b.role.owner));
      const owners = links.map(({ role }) => role.owner);
      if (reachOf(links, target) < LEAST_REACH || isThere(owners, target, study)) continue;
      const known = abstractions.get(keyOfClasses(owners));
      const sure = isSure(links, target, known !== undefined, evidence);
      const score = Math.min(target.score, known?.score ?? 1) * (sure ? 1 : DOUBT);
      const associations = links.map(({ role }) => role.association);
      const id = idOf(
        'super-association',
        associations.map((each) => associationKey(each)),
      );
      if (score <= (found.get(id)?.score ?? 0)) continue;

      const step = Math.min(target.step + STEPS_PER_LINK, rca.steps);
      const builtOn = unique([...target.builtOn, ...(known?.builtOn ?? [])]);
      const source = known ?? { children: owners, concept: reached!.owners, step, score, builtOn: [...builtOn, id] };
      if (sure) abstractions.set(keyOfClasses(owners), source);
      const span = associations[0]!.span ?? placeOf(owners[0]!);
      const facts = {
        id,
        span,
        score,
        step,
        classes: owners,
        associations,
        builtOn,
        duplicatesRemoved: links.length - 1,
      };
      found.set(
        id,
        withDetails({ ...facts, kind: 'super-association', shown: score >= threshold }, () =>
          describe(links, source, target, study),
        ),
      );
    }
  }
  const covered = new Set<Association>();
  const suggestions = [...found.values()].sort(
    (a, b) => b.score - a.score || b.classes.length - a.classes.length || compareText(a.id, b.id),
  );
  for (const each of suggestions.filter(({ shown }) => shown)) {
    // An association can specialize only one of them.
    each.shown = !each.associations!.some((association) => covered.has(association));
    if (each.shown) for (const association of each.associations!) covered.add(association);
  }
  return suggestions;
}
