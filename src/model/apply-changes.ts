import { unique } from '../support/collections';
import type { Feature, ModelChange } from './changes';
import {
  type Association,
  type AssociationEnd,
  type Classifier,
  type ClassModel,
  emptyClass,
  qualifiedName,
  simpleName,
} from './class-model';

/**
 * The model as it reads once the changes are made, but for the order of its parts and the text of members' types.
 * `model` stays as it is, and shares with the result whatever didn't change.
 */
export function applyChanges(model: ClassModel, changes: readonly ModelChange[]): ClassModel {
  const classes = new Map(model.classes.map((each) => [each.name, each]));
  const associations = new Set(model.associations);
  const endChanges = new Map<AssociationEnd, Partial<AssociationEnd>>();
  const removedMembers = new Set<Feature>();
  const newNames = new Map<string, string>();

  const update = (name: string, changed: (old: Classifier) => Partial<Classifier>): void => {
    const old = classes.get(name)!;
    classes.set(name, { ...old, ...changed(old) });
  };
  const changeEnd = (end: AssociationEnd, changed: Partial<AssociationEnd>): void => {
    endChanges.set(end, { ...endChanges.get(end), ...changed });
  };

  for (const change of changes) {
    switch (change.op) {
      case 'add-class':
        classes.set(change.name, emptyClass(change.name, change.package, change.kind));
        break;
      case 'remove-class':
        classes.delete(change.class);
        newNames.set(change.class, change.replacement);
        break;
      case 'rename-class':
        if (change.to !== simpleName(classes.get(change.class)!)) {
          newNames.set(change.class, qualifiedName(classes.get(change.class)!.package, change.to));
        }
        break;
      case 'add-parent':
        update(change.class, (old) => ({ [change.relation]: [...old[change.relation], change.parent] }));
        break;
      case 'remove-parent':
        update(change.class, (old) => ({
          extends: old.extends.filter((parent) => parent !== change.parent),
          implements: old.implements.filter((parent) => parent !== change.parent),
        }));
        break;
      case 'move-member':
      case 'copy-member': {
        if (change.op === 'move-member')
          [change.member, ...change.duplicates].forEach((old) => removedMembers.add(old));
        const member = { ...change.member, ...(change.visibility && { visibility: change.visibility }) };
        update(change.to, ({ attributes, operations }) =>
          'parameters' in member ? { operations: [...operations, member] } : { attributes: [...attributes, member] },
        );
        break;
      }
      case 'remove-member':
        removedMembers.add(change.member);
        break;
      case 'add-association':
        associations.add(change.association);
        break;
      case 'remove-association':
        associations.delete(change.association);
        break;
      case 'move-end':
        changeEnd(change.end, { class: change.to });
        break;
      case 'redefine-end':
        changeEnd(change.end, { redefines: change.redefines });
    }
  }

  const stays = (member: Feature): boolean => !removedMembers.has(member);
  const result = {
    ...model,
    classes: [...classes.values()].map((each) =>
      each.attributes.every(stays) && each.operations.every(stays)
        ? each
        : { ...each, attributes: each.attributes.filter(stays), operations: each.operations.filter(stays) },
    ),
    associations: [...associations].map((each) =>
      each.ends.some((end) => endChanges.has(end)) ? withEnds(each, (end) => endChanges.get(end)) : each,
    ),
  };
  return newNames.size > 0 ? renamed(result, newNames) : result;
}

function withEnds(
  association: Association,
  changed: (end: AssociationEnd) => Partial<AssociationEnd> | undefined,
): Association {
  const [first, second] = association.ends;
  return {
    ...association,
    ends: [
      { ...first, ...changed(first) },
      { ...second, ...changed(second) },
    ],
  };
}

function renamed(model: ClassModel, newNames: ReadonlyMap<string, string>): ClassModel {
  // A class may be replaced by one that is itself renamed.
  const step = (name: string): string => newNames.get(name) ?? name;
  const now = (name: string): string => step(step(name));
  return {
    ...model,
    classes: model.classes.map((each) => ({
      ...each,
      name: now(each.name),
      extends: unique(each.extends.map(now)),
      implements: unique(each.implements.map(now)),
    })),
    associations: model.associations.map((each) => ({
      ...withEnds(each, (end) => ({ class: now(end.class) })),
      ...(each.associationClass && { associationClass: now(each.associationClass) }),
    })),
  };
}
