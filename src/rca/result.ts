import { Context } from '../fca/context';
import { NONE } from '../fca/sets/sorted';
import { Structure, type StructureKind } from '../fca/structure';
import type { Family, Relation } from './family';
import type { GrowingContext } from './growing-context';

/** "Has a link, under this operator, into that concept of the relation's target." */
export interface RelationalAttribute {
  operator: string;
  relation: Relation;
  /** A concept of `structure(relation.target, step)`. */
  concept: number;
  /** The step that was asked about, or an earlier one if the concept has since dropped out of an AOC-poset. */
  step: number;
}

export type Ending = 'fixpoint' | 'as-asked' | 'too-many-concepts' | 'too-many-steps';

/** The structures of every step. Each is put together when first asked for. Contexts go by their index in the family. */
export class RcaResult {
  /** The last step found no new concept. */
  readonly fixpoint: boolean;
  /** False if a limit ended the steps early or cut a structure. */
  readonly complete: boolean;
  private readonly structures: Structure[][];

  constructor(
    readonly family: Family,
    private readonly kind: StructureKind,
    private readonly minSupport: number,
    /** A context that takes part in no step has just its structure. */
    private readonly parts: (GrowingContext | Structure)[],
    /** The last step that was finished. Step 0 has no relational attributes. */
    readonly steps: number,
    readonly ending: Ending,
  ) {
    const isCut = parts.some((part) => part instanceof Structure && !part.complete);
    this.fixpoint = ending === 'fixpoint';
    this.complete = !isCut && (this.fixpoint || ending === 'as-asked');
    this.structures = parts.map(() => []);
  }

  /** Its context has the native attributes and then the relational ones; an attribute keeps its index in later steps. */
  structure(context: number, step = this.steps): Structure {
    const part = this.parts[context]!;
    if (part instanceof Structure) return part;
    return (this.structures[context]![step] ??= this.assemble(context, part, step));
  }

  /** The first step that had the extent of this concept of `structure(context, step)`. */
  appearedAt(context: number, concept: number, step = this.steps): number {
    const part = this.parts[context]!;
    if (part instanceof Structure) return 0;
    const set = part.stages[step]!.concepts().sets[concept]!;
    return part.stages.findIndex((stage) => set < stage.setCount);
  }

  /** What an attribute of `structure(context, step)` means; nothing for a native one. */
  relationalAttribute(context: number, attribute: number, step = this.steps): RelationalAttribute | undefined {
    const part = this.parts[context]!;
    if (part instanceof Structure || attribute < part.native.attributeCount) return undefined;
    const index = attribute - part.native.attributeCount;
    const { relation, operator } = part.origins.scalers[index]!;
    const { stages } = this.parts[relation.target] as GrowingContext;
    for (; ; step--) {
      const concept = stages[step]!.concepts().conceptOfSet(part.origins.sets.data[index]!);
      if (concept !== NONE) return { operator: operator.name, relation, concept, step };
    }
  }

  private assemble(context: number, { native, stages, table }: GrowingContext, step: number): Structure {
    const { columns, concepts } = stages[step]!;
    const nameOf = (attribute: number): string => {
      const meaning = this.relationalAttribute(context, attribute, step);
      if (!meaning) return native.attributes[attribute]!;
      const { operator, relation, concept } = meaning;
      const target = `${this.family.contexts[relation.target]!.name}_${concept}`;
      return `${operator} ${relation.name}(${target}${meaning.step < step ? ` of step ${meaning.step}` : ''})`;
    };
    const names = { length: columns.length, list: () => Array.from(columns, (_, attribute) => nameOf(attribute)) };
    const objects = { length: native.objectCount, list: () => native.objects };
    const scaled = new Context(native.name, objects, names, () => ({ columns: table.lists().select(columns) }));
    return new Structure(this.kind, scaled, concepts(), this.minSupport);
  }
}
