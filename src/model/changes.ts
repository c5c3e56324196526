import type { Association, AssociationEnd, Attribute, Classifier, Operation, Visibility } from './class-model';

/**
 * The primitive changes that every refactoring is made of and every editable format carries out.
 * A list of them is one step: classes go by their qualified names, which may be those of classes that the
 * list adds; members and associations are the very objects of the model that was read.
 */
export type ModelChange =
  /** An empty class, placed near `near`. */
  | { op: 'add-class'; name: string; package: string; kind: string; near: string }
  /** What still names the class then names `replacement`: links, parents, notes and the types of members. */
  | { op: 'remove-class'; class: string; replacement: string }
  /** `to` is the new simple name. */
  | { op: 'rename-class'; class: string; to: string }
  | { op: 'add-parent'; class: string; parent: string; relation: ParentRelation }
  | { op: 'remove-parent'; class: string; parent: string }
  /** `duplicates` are removed. Their comments and notes go to the moved member, like its own. `to` may be its class. */
  | { op: 'move-member'; member: Feature; duplicates: Feature[]; to: string; visibility?: Visibility }
  | { op: 'copy-member'; member: Feature; to: string; visibility?: Visibility }
  | { op: 'remove-member'; member: Feature }
  /** Drawn in the style of `like`, end for end. */
  | { op: 'add-association'; association: Association; like: Association }
  /** Its notes go to `survivor`, the association that stands for it from now on. */
  | { op: 'remove-association'; association: Association; survivor?: Association }
  | { op: 'move-end'; end: AssociationEnd; to: string }
  | { op: 'redefine-end'; end: AssociationEnd; redefines: string };

export type Feature = Attribute | Operation;
export type ParentRelation = keyof Pick<Classifier, 'extends' | 'implements'>;
