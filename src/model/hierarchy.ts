import { append, getOrCreate, unique } from '../support/collections';
import type { AssociationEnd, Classifier, ClassModel } from './class-model';
import { type Occurrence, oppositeEnd, type RoleOccurrence } from './features';

type Links = Map<Classifier, Classifier[]>;

const NONE: readonly never[] = [];

function reachable(from: Classifier, links: Links): Set<Classifier> {
  const found = new Set(links.get(from));
  for (const each of found) for (const next of links.get(each) ?? NONE) found.add(next);
  found.delete(from);
  return found;
}

/** Who inherits from whom, by `extends` or `implements`. Unknown parents are passed over, and cycles do no harm. */
export class Hierarchy {
  private readonly byName = new Map<string, Classifier>();
  private readonly up: Links = new Map();
  private readonly down: Links = new Map();
  private readonly declared = new Map<Classifier, Occurrence[]>();
  private readonly roles = new Map<AssociationEnd, RoleOccurrence>();
  private readonly above = new Map<Classifier, Set<Classifier>>();
  private readonly below = new Map<Classifier, Set<Classifier>>();

  constructor(readonly model: ClassModel) {
    for (const each of model.classes) this.byName.set(each.name, each);
    for (const owner of model.classes) {
      for (const name of unique(owner.extends.concat(owner.implements))) {
        const parent = this.classNamed(name);
        if (!parent) continue;
        append(this.up, owner, parent);
        append(this.down, parent, owner);
      }
      const members: Occurrence[] = [];
      for (const element of owner.attributes) members.push({ kind: 'attribute', owner, element });
      for (const element of owner.operations) members.push({ kind: 'operation', owner, element });
      this.declared.set(owner, members);
    }
    for (const association of model.associations) {
      for (const element of association.ends) {
        const owner = this.classNamed(oppositeEnd(association, element).class);
        if (!owner) continue;
        const role: RoleOccurrence = { kind: 'role', owner, element, association };
        this.declared.get(owner)!.push(role);
        this.roles.set(element, role);
      }
    }
  }

  classNamed(name: string): Classifier | undefined {
    return this.byName.get(name);
  }

  parents(of: Classifier): readonly Classifier[] {
    return this.up.get(of) ?? NONE;
  }

  children(of: Classifier): readonly Classifier[] {
    return this.down.get(of) ?? NONE;
  }

  /** Nearest first, and never the class itself. */
  ancestors(of: Classifier): ReadonlySet<Classifier> {
    return getOrCreate(this.above, of, () => reachable(of, this.up));
  }

  /** Nearest first, and never the class itself. */
  descendants(of: Classifier): ReadonlySet<Classifier> {
    return getOrCreate(this.below, of, () => reachable(of, this.down));
  }

  inheritsFromItself(each: Classifier): boolean {
    return this.parents(each).some((parent) => parent === each || this.ancestors(parent).has(each));
  }

  /** The classes that are, or are above, each of `classes`, and have no such class below them. */
  nearestCommonAncestors(classes: readonly Classifier[]): Classifier[] {
    const [first, ...others] = classes;
    if (!first) return [];
    const common = [first, ...this.ancestors(first)].filter((candidate) =>
      others.every((other) => other === candidate || this.ancestors(other).has(candidate)),
    );
    const higher = new Set(common.flatMap((each) => this.parents(each)));
    return common.filter((each) => !higher.has(each));
  }

  /** Attributes, operations, then the far end of each association, navigable or not. */
  ownFeatures(of: Classifier): readonly Occurrence[] {
    return this.declared.get(of) ?? NONE;
  }

  /** For an end of an association between known classes. */
  roleAt(end: AssociationEnd): RoleOccurrence {
    return this.roles.get(end)!;
  }

  /** What the ancestors declare, nearest first. */
  inheritedFeatures(of: Classifier): Occurrence[] {
    return [...this.ancestors(of)].flatMap((ancestor) => this.ownFeatures(ancestor));
  }
}
