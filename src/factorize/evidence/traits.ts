import type { Classifier } from '../../model/class-model';
import { featureKey, featureShape, type Occurrence } from '../../model/features';
import { compareText, getOrCreate } from '../../support/collections';
import type { Spelling } from './spelling';

/** A feature, whichever classes declare it and however they spell it. */
export interface Trait {
  name: TraitName;
  shape: string;
  declarations: Map<Classifier, Declaration>;
}

/** What the traits of one kind and name have in common, whatever their types. */
interface TraitName {
  /** Its kind and normal spelling. */
  key: string;
  traits: Map<string, Trait>;
  /** Each class's first declaration of that name. */
  declarers: Map<Classifier, Declaration>;
}

export interface Declaration {
  feature: Occurrence;
  trait: Trait;
  /** Its getters and setters, and the links that draw it. */
  companions: Occurrence[];
}

const KIND_ORDER = { attribute: 0, role: 1, operation: 2 };

function compare({ trait: a, feature: first }: Declaration, { trait: b, feature: second }: Declaration): number {
  // Attributes come first, and short names, which tend to be the plainest: name, email, address.
  if (a.name !== b.name) {
    const [x, y] = [a.name.key, b.name.key];
    return KIND_ORDER[first.kind] - KIND_ORDER[second.kind] || x.length - y.length || compareText(x, y);
  }
  return compareText(a.shape, b.shape) || compareText(featureKey(first), featureKey(second));
}

export class Traits {
  private readonly names = { attribute: new Map(), role: new Map(), operation: new Map() } as Record<
    Occurrence['kind'],
    Map<string, TraitName>
  >;

  constructor(private readonly spelling: Spelling) {}

  /** `name` is the feature's, in its normal spelling. */
  declarationOf(feature: Occurrence, name: string): Declaration {
    const traitName = getOrCreate(this.names[feature.kind], name, () => ({
      key: KIND_ORDER[feature.kind] + name,
      traits: new Map(),
      declarers: new Map(),
    }));
    const shape = featureShape(feature, this.spelling.type);
    const trait = getOrCreate(traitName.traits, shape, () => ({ name: traitName, shape, declarations: new Map() }));
    return { feature, trait, companions: [] };
  }

  /**
   * Records one class's declarations, and returns them in an order that the text has no part in. Where the class has a
   * trait twice, such as `Name` and its backing field `_name`, the second becomes a companion of the first.
   */
  record(declarations: Declaration[]): Declaration[] {
    return declarations.sort(compare).filter((declaration) => {
      const { trait, feature, companions } = declaration;
      const first = trait.declarations.get(feature.owner);
      if (first) first.companions.push(feature, ...companions);
      else trait.declarations.set(feature.owner, declaration);
      if (!trait.name.declarers.has(feature.owner)) trait.name.declarers.set(feature.owner, declaration);
      return !first;
    });
  }
}
