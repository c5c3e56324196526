// zod/mini is tree-shaken to the few validators used here, so that it adds next to nothing to start-up.
import * as z from 'zod/mini';

export const FORMAT_VERSION = 1;

const optional = <T extends z.ZodMiniType>(schema: T, description: string): z.ZodMiniOptional<z.ZodMiniNullable<T>> =>
  z.nullish(schema).check(z.describe(description));

const name = (description: string): z.ZodMiniString => z.string().check(z.minLength(1), z.describe(description));
const texts = z.array(z.string());
const multiplicity = optional(z.union([z.string(), z.number()]), 'How many, such as 1, 0..1 or *.');

const member = {
  name: z.string(),
  visibility: optional(z.enum(['public', 'protected', 'package', 'private']), 'Who may use it.'),
  static: optional(z.boolean(), 'It belongs to the class, not to each instance.'),
  abstract: optional(z.boolean(), 'Subclasses must implement it.'),
  modifiers: optional(texts, 'Whatever else holds of it, such as readOnly or derived.'),
};

export const attributeSchema = z.object({
  ...member,
  type: optional(z.string(), 'A class of the model or any other type.'),
  multiplicity,
  default: optional(z.union([z.string(), z.number(), z.boolean()]), 'Its initial value.'),
});

export const parameterSchema = z.object({ name: z.nullish(z.string()), type: z.nullish(z.string()) });

export const operationSchema = z.object({
  ...member,
  parameters: optional(z.array(parameterSchema), 'In the order of the call.'),
  returns: optional(z.string(), 'The type of its result.'),
});

export const classSchema = z.object({
  name: name('The package path and the name of the class, joined by dots, such as shop.Order.'),
  package: optional(z.string(), 'The package path, needed only where the name of the class has a dot of its own.'),
  displayName: optional(z.string(), 'What a diagram shows in place of the name.'),
  kind: optional(z.string(), 'class (the default), abstract, interface, enum, or another kind, such as entity.'),
  stereotypes: optional(texts, 'Without their angle brackets.'),
  typeParameters: optional(z.string(), 'Such as "K, V".'),
  extends: optional(texts, 'The full names of its superclasses.'),
  implements: optional(texts, 'The full names of the interfaces that it implements.'),
  attributes: optional(z.array(attributeSchema), 'Those that it declares itself.'),
  operations: optional(z.array(operationSchema), 'Those that it declares itself.'),
  literals: optional(texts, 'The values of an enum.'),
  remarks: optional(texts, 'Free text in the body of the class.'),
});

export const endSchema = z.object({
  class: name('The full name of the class at this end.'),
  role: optional(z.string(), 'What the class at the other end calls this one.'),
  multiplicity,
  navigable: optional(z.boolean(), 'Whether the other class knows this one. Left out: yes, unless the other end is.'),
  aggregation: optional(z.enum(['shared', 'composite']), 'Set on the end of the whole, where the diamond is drawn.'),
  qualifier: optional(z.string(), 'The qualifier that is drawn at this end.'),
  redefines: optional(z.string(), 'The inherited role that this one stands in for.'),
});

export const associationSchema = z.object({
  name: z.nullish(z.string()),
  ends: z.array(endSchema).check(z.length(2), z.describe('Its two ends.')),
  associationClass: optional(z.string(), 'The full name of the class that describes each link.'),
});

export const modelSchema = z
  .object({
    formatVersion: optional(z.literal(FORMAT_VERSION), 'The version of this format.'),
    classes: z.array(classSchema),
    associations: z.nullish(z.array(associationSchema)),
  })
  .check(z.meta({ title: 'ClassLift class model' }));

export type JsonModel = z.infer<typeof modelSchema>;
export type JsonAssociation = z.infer<typeof associationSchema>;

/** The package of a class that has no `package` key. */
export const impliedPackage = (className: string): string =>
  className.slice(0, Math.max(0, className.lastIndexOf('.')));
