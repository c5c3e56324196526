import type { Classifier } from '../../model/class-model';
import { featureKey, featureName, type Occurrence } from '../../model/features';
import type { Hierarchy } from '../../model/hierarchy';
import type { AnalysisOptions } from '../../options/analysis';
import { compareText, getOrCreate, groupBy } from '../../support/collections';
import { inheritsFromItself } from '../model-problems';
import { canInherit, isBoilerplate } from './boilerplate';
import { principalOf } from './companions';
import { Spelling } from './spelling';

/** A feature, whichever classes declare it and however they spell it. */
export interface Trait {
  key: string;
  declarations: Map<Classifier, Declaration>;
  name: TraitName;
}

/** What the traits of one kind and name have in common, whatever their types. */
export interface TraitName {
  traitCount: number;
  /** Each class's first declaration of that name. */
  declarers: Map<Classifier, Declaration>;
}

export interface Declaration {
  feature: Occurrence;
  trait: Trait;
  /** Its getters and setters, and the links that draw it. */
  companions: Occurrence[];
}

/** A feature that has the name of inherited ones: it overrides, implements or repeats them. */
export interface Override {
  feature: Occurrence;
  inherited: Occurrence[];
}

function overrides(feature: Occurrence, inherited: Occurrence): boolean {
  if (feature.kind !== inherited.kind) return false;
  if (feature.kind !== 'operation' || inherited.kind !== 'operation') return true;
  // Diagrams often leave out the parameters of one of the two.
  const [own, other] = [feature.element.parameters.length, inherited.element.parameters.length];
  return own === other || !own || !other;
}

/** The features of a model that count as evidence, grouped into traits. The silence rules are applied here. */
export class Evidence {
  readonly spelling: Spelling;
  /** By name, so that nothing depends on the order of declarations. */
  readonly classes: Classifier[];
  readonly overrides: Override[] = [];
  /** The roles that tie their owners to other classes, whether or not they have a name that makes them a trait. */
  readonly links = new Set<Occurrence>();
  private readonly indexes = new Map<Classifier, number>();
  private readonly visible = new Map<Classifier, Map<string, Occurrence[]>>();
  private readonly declarations = new Map<Classifier, Declaration[]>();
  private readonly traitsByKey = new Map<string, Trait>();
  private readonly traitNames = new Map<string, TraitName>();

  constructor(
    readonly hierarchy: Hierarchy,
    readonly options: AnalysisOptions,
  ) {
    this.spelling = new Spelling(options);
    this.classes = hierarchy.model.classes.toSorted((a, b) => compareText(a.name, b.name));
    for (const [index, owner] of this.classes.entries()) {
      this.indexes.set(owner, index);
      const owned = hierarchy.ownFeatures(owner).filter((feature) => this.isOwned(feature));
      this.visible.set(
        owner,
        groupBy(owned, (feature) => this.spelling.name(featureName(feature))),
      );
    }
    for (const owner of this.classes) this.declarations.set(owner, this.sift(owner));
  }

  indexOf(each: Classifier): number {
    return this.indexes.get(each)!;
  }

  /** In the order of their traits' keys. */
  declaredBy(owner: Classifier): readonly Declaration[] {
    return this.declarations.get(owner)!;
  }

  /** Under Nav, a class owns only the roles that it can navigate to. */
  isOwned(feature: Occurrence): boolean {
    return feature.kind !== 'role' || feature.element.navigable || !this.options.navigability;
  }

  private sift(owner: Classifier): Declaration[] {
    if (!canInherit(owner) || inheritsFromItself(this.hierarchy, owner)) return [];
    const own = this.visible.get(owner)!;
    const ancestors = [...this.hierarchy.ancestors(owner)];
    const above = ancestors.map((ancestor) => this.visible.get(ancestor)!);
    const inherited = (name: string): Occurrence[] => {
      const found: Occurrence[] = [];
      for (const features of above) if (features.has(name)) found.push(...features.get(name)!);
      return found;
    };
    const named = (name: string): Occurrence[] => [...(own.get(name) ?? []), ...inherited(name)];

    const kept = new Map<Occurrence, Declaration>();
    const followers: [Occurrence, Occurrence][] = [];
    for (const [name, features] of own) {
      const namesakes = inherited(name);
      for (const feature of features) {
        if (this.isSilent(feature)) continue;
        const overridden = namesakes.filter((other) => (name ? overrides(feature, other) : sameKey(feature, other)));
        const principal = !overridden.length && principalOf(feature, named, this.spelling, [owner, ...ancestors]);
        if (overridden.length) this.overrides.push({ feature, inherited: overridden });
        else if (principal) followers.push([feature, principal]);
        else if (name || this.options.unnamedRoles) {
          kept.set(feature, { feature, trait: this.traitOf(feature, name), companions: [] });
        }
        if (feature.kind === 'role' && !overridden.length && !principal) this.links.add(feature);
      }
    }
    for (const [follower, principal] of followers) kept.get(principal)?.companions.push(follower);
    return this.register([...kept.values()]);
  }

  private isSilent(feature: Occurrence): boolean {
    const isRedefinition =
      feature.kind === 'role' && feature.association.ends.some((end) => end.redefines !== undefined);
    return isRedefinition || isBoilerplate(feature) || this.spelling.isIgnored(featureName(feature));
  }

  private traitOf(feature: Occurrence, name: string): Trait {
    const key = this.spelling.key(feature);
    return getOrCreate(this.traitsByKey, key, () => {
      const traitName = getOrCreate(this.traitNames, feature.kind + name, () => ({
        traitCount: 0,
        declarers: new Map(),
      }));
      traitName.traitCount++;
      return { key, declarations: new Map(), name: traitName };
    });
  }

  /** Where a class has one trait twice, such as `Name` and its backing field `_name`, the second follows the first. */
  private register(declarations: Declaration[]): Declaration[] {
    declarations.sort(
      (a, b) => compareText(a.trait.key, b.trait.key) || compareText(featureKey(a.feature), featureKey(b.feature)),
    );
    return declarations.filter((declaration) => {
      const { trait, feature, companions } = declaration;
      const first = trait.declarations.get(feature.owner);
      if (first) first.companions.push(feature, ...companions);
      else trait.declarations.set(feature.owner, declaration);
      if (!trait.name.declarers.has(feature.owner)) trait.name.declarers.set(feature.owner, declaration);
      return !first;
    });
  }
}

const sameKey = (a: Occurrence, b: Occurrence): boolean => featureKey(a) === featureKey(b);
