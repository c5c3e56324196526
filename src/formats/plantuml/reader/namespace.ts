import { qualifiedName, type Classifier } from '../../../model/class-model';
import { getOrCreate } from '../../../support/collections';
import { MAX_NESTING } from '../limits';

/** Anything that has a name in a diagram. */
export interface Entity {
  name: string;
  /** The names from the top level down, joined by dots. */
  path: string;
  parent: Entity | undefined;
  children: Map<string, Entity> | undefined;
  /** Undefined until a statement says what it is. Notes, objects and the like are `other`. */
  kind: 'class' | 'package' | 'other' | undefined;
  classifier: Classifier | undefined;
  /** The number of the statement that first named it. */
  since: number;
}

const NONE: readonly never[] = [];

/** The tree of a diagram's names, and PlantUML's rules for finding one's way in it. */
export class Namespace {
  readonly root = newEntity('', undefined, -1);
  /** Undefined after `set separator none`, which makes all names global. */
  separator: string | undefined = '.';
  size = 0;
  private readonly byName = new Map<string, Entity[]>();

  named(name: string): readonly Entity[] {
    return this.byName.get(name) ?? NONE;
  }

  /**
   * Where a written name leads from within the package `context`: an entity, and the names below it.
   * A link, unlike a declaration, `reaches` a namesake in any package if there is only one.
   */
  private route(written: string, context: Entity, reaches: boolean): [Entity, readonly string[]] {
    const { separator, root } = this;
    const namesakes = this.named(written);
    if (separator === undefined) return namesakes[0] ? [namesakes[0], NONE] : [context, [written]];
    if (!written.includes(separator))
      return reaches && namesakes.length === 1 && namesakes[0] !== context
        ? [namesakes[0]!, NONE]
        : [context, [written]];
    const names = written.split(separator, MAX_NESTING);
    const absolute = names[0] === '' || root.children?.has(names[0]!);
    return [absolute ? root : context, names.some(Boolean) ? names.filter(Boolean) : [written]];
  }

  hasEmptyPart(written: string): boolean {
    const { separator } = this;
    return separator !== undefined && (written.endsWith(separator) || written.includes(separator + separator));
  }

  find(written: string, context: Entity, reaches = true): Entity | undefined {
    const [start, names] = this.route(written, context, reaches);
    return names.reduce<Entity | undefined>((entity, name) => entity?.children?.get(name), start);
  }

  findOrCreate(written: string, context: Entity, reaches: boolean, now: number): Entity {
    const [start, names] = this.route(written, context, reaches);
    return names.reduce((parent, name) => parent.children?.get(name) ?? this.create(name, parent, now), start);
  }

  private create(name: string, parent: Entity, now: number): Entity {
    const entity = newEntity(name, parent, now);
    this.size++;
    parent.kind ??= 'package';
    (parent.children ??= new Map()).set(name, entity);
    getOrCreate(this.byName, name, () => []).push(entity);
    return entity;
  }
}

export function newEntity(name: string, parent: Entity | undefined, since: number): Entity {
  const path = qualifiedName(parent?.path ?? '', name);
  return { name, path, parent, children: undefined, kind: undefined, classifier: undefined, since };
}
