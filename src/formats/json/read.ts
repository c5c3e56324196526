import { findNodeAtOffset, type Node } from 'jsonc-parser';
import type {
  Association,
  AssociationEnd,
  Attribute,
  Classifier,
  ClassModel,
  Element,
  Member,
  Operation,
} from '../../model/class-model';
import { emptyClass, simpleName } from '../../model/class-model';
import { unique } from '../../support/collections';
import type { Span } from '../../support/text';
import type { JsonDocument } from './document';
import { recall } from './known-entries';
import * as schema from './schema';

type Fields = Record<string, Node | undefined>;

const END_TEXTS = ['role', 'multiplicity', 'aggregation', 'qualifier', 'redefines'] as const;

/** Copies the fields that are given and not blank, so that the others stay absent. */
function copy<T extends object>(into: T, fields: Fields, keys: readonly (keyof T & string)[]): T {
  for (const key of keys) {
    const node = fields[key];
    const value = node && String(node.value).trim();
    if (value) (into as Record<string, unknown>)[key] = value;
  }
  return into;
}

/** Builds the model of a document, and remembers the node that each element came from. */
export class ModelBuilder {
  readonly model: ClassModel = { classes: [], associations: [] };
  readonly classes = new Map<string, Classifier>();
  private readonly nodes = new Map<Element, Node>();

  constructor(
    readonly document: JsonDocument,
    readonly root: Node,
  ) {
    const { classes, associations } = document.fields(root, schema.modelSchema.shape);
    const declared = document.items(classes, 'object').flatMap((node) => this.declare(node));
    for (const [classifier, fields] of declared) {
      if (fields) this.fill(classifier, fields);
      else if (!this.hasAll([...classifier.extends, ...classifier.implements]))
        this.fill(classifier, document.fields(this.nodeOf(classifier), schema.classSchema.shape));
    }
    for (const node of document.items(associations, 'object')) this.addAssociation(node);
  }

  /** Known entries and their parts were not read from nodes, so those are looked up. */
  nodeOf(element: Element): Node {
    return this.nodes.get(element) ?? findNodeAtOffset(this.root, element.span!.start)!;
  }

  /** Where a string ends in `name`, such as the simple name of a class. */
  nameSpan(node: Node, name = node.value as string): Span {
    const { length } = node.value as string;
    return this.document.spanWithin(node, length - name.length, length);
  }

  private place<T extends Element>(element: T, node: Node, name: Node | undefined): T {
    this.nodes.set(element, node);
    element.span = this.document.span(node);
    if (name) element.nameSpan = this.nameSpan(name);
    return element;
  }

  private texts(list: Node | undefined): string[] {
    return this.document.items(list, 'string').map((item) => item.value as string);
  }

  private hasAll(names: (string | undefined)[]): boolean {
    return names.every((name) => name === undefined || this.classes.has(name));
  }

  private add(classifier: Classifier, node: Node): Classifier {
    this.nodes.set(classifier, node);
    this.classes.set(classifier.name, classifier);
    this.model.classes.push(classifier);
    return classifier;
  }

  /** A class comes with the fields that are still to be read, unless it is known. */
  private declare(node: Node): [Classifier, Fields?][] {
    const entry = this.document.known.get(node);
    const known = entry && recall<Classifier>(entry);
    if (known && !this.classes.has(known.name)) return [[this.add(known, node)]];
    const fields = this.document.fields(node, schema.classSchema.shape);
    if (!fields.name) return [];
    const name = fields.name.value as string;
    const twin = this.classes.get(name);
    if (twin) {
      twin.uncertain = `${name} is declared twice.`;
      this.document.report(twin.uncertain, fields.name);
      return [];
    }
    const stated = fields.package?.value as string | undefined;
    const path = stated === '' || (stated && name.startsWith(`${stated}.`)) ? stated : schema.impliedPackage(name);
    const classifier = emptyClass(name, path, (fields.kind?.value as string | undefined)?.toLowerCase() || 'class');
    classifier.literals = this.texts(fields.literals);
    classifier.remarks = this.texts(fields.remarks);
    if (fields.stereotypes) classifier.stereotypes = this.texts(fields.stereotypes);
    this.place(copy(classifier, fields, ['displayName', 'typeParameters']), node, undefined);
    classifier.nameSpan = this.nameSpan(fields.name, simpleName(classifier));
    return [[this.add(classifier, node), fields]];
  }

  private fill(owner: Classifier, fields: Fields): void {
    for (const relation of ['extends', 'implements'] as const) {
      const parents = this.document.items(fields[relation], 'string').flatMap((node) => this.resolve(node) ?? []);
      owner[relation] = unique(parents);
    }
    owner.attributes = this.document.items(fields.attributes, 'object').map((node) => this.attribute(node));
    owner.operations = this.document.items(fields.operations, 'object').map((node) => this.operation(node));
  }

  private resolve(node: Node): string | undefined {
    const name = node.value as string;
    if (this.classes.has(name)) return name;
    this.document.report(
      `There is no class "${name}" in this model. Give a class's full name, with its package.`,
      node,
    );
    return undefined;
  }

  private member(node: Node, fields: Fields): Member {
    const member = copy<Member>({ name: '' }, fields, ['name', 'visibility']);
    if (fields.static?.value) member.static = true;
    if (fields.abstract?.value) member.abstract = true;
    if (fields.modifiers) member.modifiers = this.texts(fields.modifiers);
    return this.place(member, node, fields.name);
  }

  private attribute(node: Node): Attribute {
    const fields = this.document.fields(node, schema.attributeSchema.shape);
    return copy<Attribute>(this.member(node, fields), fields, ['type', 'multiplicity', 'default']);
  }

  private operation(node: Node): Operation {
    const fields = this.document.fields(node, schema.operationSchema.shape);
    const parameters = this.document.items(fields.parameters, 'object').map((item) => {
      const parameter = this.document.fields(item, schema.parameterSchema.shape);
      return copy<Operation['parameters'][number]>({}, parameter, ['name', 'type']);
    });
    return copy<Operation>(Object.assign(this.member(node, fields), { parameters }), fields, ['returns']);
  }

  private addAssociation(node: Node): void {
    const entry = this.document.known.get(node);
    const known = entry && recall<Association>(entry);
    if (known && this.hasAll([known.ends[0].class, known.ends[1].class, known.associationClass]))
      return void this.model.associations.push(known);
    const fields = this.document.fields(node, schema.associationSchema.shape);
    const nodes = this.document.items(fields.ends, 'object');
    const given = nodes.map((end) => this.document.fields(end, schema.endSchema.shape));
    const ends = given.flatMap((end, side) => {
      const name = end.class && this.resolve(end.class);
      if (!name) return [];
      const navigable = (end.navigable?.value ?? !given[1 - side]?.navigable?.value) as boolean;
      const result = copy<AssociationEnd>({ class: name, navigable }, end, END_TEXTS);
      return this.place(result, nodes[side]!, end.role);
    });
    if (ends.length !== 2) return;
    const association = copy<Association>({ ends: ends as Association['ends'] }, fields, ['name']);
    const associationClass = fields.associationClass && this.resolve(fields.associationClass);
    if (associationClass) association.associationClass = associationClass;
    this.model.associations.push(this.place(association, node, fields.name));
  }
}
