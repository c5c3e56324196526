import type { Span } from '../support/text';

export interface Element {
  /** The whole declaration. Absent on an element that a change has just made. */
  span?: Span;
  /** The name alone. */
  nameSpan?: Span;
}

export type Visibility = 'public' | 'protected' | 'package' | 'private';

export interface Member extends Element {
  name: string;
  visibility?: Visibility;
  static?: boolean;
  abstract?: boolean;
  /** Whatever else was written about it, such as `readOnly` or `derived`. */
  modifiers?: string[];
}

export interface Attribute extends Member {
  type?: string;
  multiplicity?: string;
  default?: string;
}

export interface Parameter {
  name?: string;
  type?: string;
}

export interface Operation extends Member {
  parameters: Parameter[];
  returns?: string;
}

export interface Classifier extends Element {
  /** The package path and the class's own name, joined by dots. Unique in its model. */
  name: string;
  /** The package path alone; empty at the top level. */
  package: string;
  /** What the diagram shows, where that is not the class's own name. */
  displayName?: string;
  /** `class`, `abstract`, `interface`, `enum`, or another of the format's kinds, such as `entity`. */
  kind: string;
  stereotypes?: string[];
  typeParameters?: string;
  extends: string[];
  implements: string[];
  attributes: Attribute[];
  operations: Operation[];
  literals: string[];
  /** Lines of the body that are free text. */
  remarks: string[];
  /** Why part of this class may be unknown, such as a half-typed line. No fix may rely on it. */
  uncertain?: string;
}

export interface AssociationEnd extends Element {
  class: string;
  role?: string;
  multiplicity?: string;
  /** Whether the class at the other end knows this one. Both ends of a plain line are navigable. */
  navigable: boolean;
  /** Set on the end of the whole, where the diamond is drawn. */
  aggregation?: 'shared' | 'composite';
  qualifier?: string;
  /** The inherited role that this one stands in for. */
  redefines?: string;
}

export interface Association extends Element {
  name?: string;
  ends: [AssociationEnd, AssociationEnd];
  associationClass?: string;
}

export interface ClassModel {
  classes: Classifier[];
  associations: Association[];
  /** Why any part of the model may be unknown, such as an include that is missing. */
  uncertain?: string;
}

export const simpleName = ({ name, package: path }: Pick<Classifier, 'name' | 'package'>): string =>
  path ? name.slice(path.length + 1) : name;

export const isInterface = ({ kind }: Pick<Classifier, 'kind'>): boolean => kind === 'interface';

export const qualifiedName = (path: string, name: string): string => (path ? `${path}.${name}` : name);

export function emptyClass(name: string, path: string, kind: string): Classifier {
  return {
    name,
    package: path,
    kind,
    extends: [],
    implements: [],
    attributes: [],
    operations: [],
    literals: [],
    remarks: [],
  };
}
