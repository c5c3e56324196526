import type { Occurrence } from '../../model/features';
import { allAgree, groupBy } from '../../support/collections';
import { headWord } from '../evidence/class-words';
import type { Evidence } from '../evidence/evidence';
import type { Link } from '../evidence/links';
import type { Abstraction } from './abstractions';
import { keyOfClasses } from './finding';

/** Links that reach a smaller share of a class's subclasses aren't about that class. */
const LEAST_REACH = 0.2;

/** Parts of one whole aren't alike for that, and a named role is a shared feature. */
const isPlainEnd = ({ role: { element } }: Link): boolean => !element.role && !element.aggregation;

const reachOf = (links: Link[], { children }: Abstraction): number =>
  new Set(links.map(({ type }) => type)).size / children.length;

/** Whether each owner has one of the links, and is neither a type of them nor an heir of another owner. */
function runSideBySide(links: Link[], { hierarchy }: Evidence): boolean {
  const owners = new Set(links.map(({ role }) => role.owner));
  if (owners.size < links.length) return false;
  if (links.some(({ role, type }) => role.association.associationClass || owners.has(type))) return false;
  return ![...owners].some((owner) => [...hierarchy.ancestors(owner)].some((above) => owners.has(above)));
}

/** Whether the owners already inherit an association to the target. */
function isThere(links: Link[], { existing }: Abstraction, { hierarchy }: Evidence): boolean {
  if (!existing) return false;
  const leadsThere = (feature: Occurrence): boolean =>
    feature.kind === 'role' && feature.element.class === existing.name;
  return hierarchy
    .nearestCommonAncestors(links.map(({ role }) => role.owner))
    .flatMap((above) => [above, ...hierarchy.ancestors(above)])
    .some((above) => hierarchy.ownFeatures(above).some(leadsThere));
}

/**
 * The groups of links to an abstraction that one association could stand for, each drawn in one way. First come
 * those that are worded alike, then of these the ones whose owners are siblings, then any.
 */
export function parallelGroups(links: Link[], target: Abstraction, evidence: Evidence): Link[][] {
  const isOneClass = target.children.length === 1;
  const isWide = (group: Link[]): boolean =>
    isOneClass ? group.length > 1 : !allAgree(group, ({ type }) => type) && reachOf(group, target) >= LEAST_REACH;
  const split = (groups: Link[][], by: (link: Link) => unknown): Link[][] =>
    groups.flatMap((group) => [...groupBy(group, by).values()].filter((part) => part.length > 1 && isWide(part)));

  const ofOneShape = split([isOneClass ? links.filter(isPlainEnd) : links], ({ shape }) => shape);
  const alike = split(ofOneShape, ({ wording }) => wording);
  const ofSiblings = split(alike, ({ role }) => keyOfClasses(evidence.hierarchy.parents(role.owner)));
  return [...alike, ...ofSiblings, ...(isOneClass ? [] : ofOneShape)].filter(
    (group) => runSideBySide(group, evidence) && !isThere(group, target, evidence),
  );
}

/** How far the links can be trusted to be no accident. `haveSuperclass`: their owners have one, or are about to. */
export function trustIn(
  links: Link[],
  target: Abstraction,
  haveSuperclass: boolean,
  evidence: Evidence,
): 'sure' | 'doubtful' | 'none' {
  const owners = links.map(({ role }) => role.owner);
  const areWordedAlike = allAgree(links, ({ wording }) => wording);
  const areNamedAlike = areWordedAlike && links[0]!.wording !== '';
  if (target.children.length === 1) {
    return haveSuperclass && areNamedAlike ? 'sure' : haveSuperclass || areNamedAlike ? 'doubtful' : 'none';
  }
  // Links that say different things are one only if nothing else tells their owners apart.
  const areOfOneKind = allAgree(owners, headWord);
  const haveNothingElse = owners.every((owner) => evidence.declaredBy(owner).length <= 1);
  if (!areWordedAlike && !areOfOneKind && (target.existing || !haveNothingElse)) return 'doubtful';
  const reach = reachOf(links, target);
  if (haveSuperclass) return reach >= (areNamedAlike ? 0.5 : 1) ? 'sure' : 'doubtful';
  const canBeSiblings = allAgree(owners, (owner) => owner.extends.toSorted().join());
  const isOneToOne = reach === 1 && links.length === target.children.length;
  const deserveClass =
    !target.existing || areNamedAlike || haveNothingElse || (areOfOneKind && !owners[0]!.extends.length);
  return canBeSiblings && isOneToOne && deserveClass ? 'sure' : 'doubtful';
}
