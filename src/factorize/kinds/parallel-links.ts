import { groupBy } from '../../support/collections';
import type { Evidence } from '../evidence/evidence';
import type { Link } from '../evidence/links';
import { keyOfClasses } from './finding';

function split(groups: Link[][], by: (link: Link) => unknown): Link[][] {
  const parts: Link[][] = [];
  for (const group of groups) {
    for (const part of groupBy(group, by).values())
      if (part.some(({ type }) => type !== part[0]!.type)) parts.push(part);
  }
  return parts;
}

/** Whether each owner has one of the links, and is neither a type of them nor an heir of another owner. */
function runSideBySide(links: Link[], { hierarchy }: Evidence): boolean {
  const owners = new Set(links.map(({ role }) => role.owner));
  if (owners.size < links.length) return false;
  if (links.some(({ role, type }) => role.association.associationClass || owners.has(type))) return false;
  return ![...owners].some((owner) => [...hierarchy.ancestors(owner)].some((above) => owners.has(above)));
}

/**
 * The groups of links that one association could stand for: they are drawn the same way and differ in their types.
 * First come those that are worded alike, then of these the ones whose owners are siblings, then any.
 */
export function parallelGroups(links: Link[], evidence: Evidence): Link[][] {
  const ofOneShape = split([links], ({ shape }) => shape);
  const alike = split(ofOneShape, ({ wording }) => wording);
  const ofSiblings = split(alike, ({ role }) => keyOfClasses(evidence.hierarchy.parents(role.owner)));
  return [...alike, ...ofSiblings, ...ofOneShape].filter((group) => runSideBySide(group, evidence));
}
