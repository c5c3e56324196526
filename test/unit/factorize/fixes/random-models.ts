import fc from 'fast-check';
import { type Association, type Classifier, type ClassModel, qualifiedName } from '../../../../src/model/class-model';

const NAMES = ['Car', 'Truck', 'Boat', 'Owner', 'Driver', 'Garage', 'Port', 'Permit'];

/** Mostly the first value, so that classes come to share features. */
const usually = (usual, ...others) => fc.constantFrom(usual, usual, usual, usual, usual, ...others);
const optional = (record) =>
  fc.record(record, { noNullPrototype: true }).map((value) => JSON.parse(JSON.stringify(value)));

const attribute = optional({
  name: fc.constantFrom('name', 'weight', 'birthDate', 'birth_date', 'owner'),
  type: usually('String', 'int'),
  visibility: usually('private', 'protected', 'public', 'package'),
  static: usually(undefined, true),
  default: usually(undefined, '0'),
});

const operation = optional({
  name: fc.constantFrom('start', 'getName', 'setName', 'getOwner'),
  parameters: usually([], [{ name: 'speed', type: 'int' }]),
  returns: usually('String', 'void'),
  visibility: usually('public', 'private'),
  abstract: usually(undefined, true),
});

const draftClass = fc.record({
  kind: usually('class', 'abstract', 'interface'),
  package: usually('', 'fleet'),
  parents: fc.oneof(fc.constant([]), fc.array(fc.nat(1), { maxLength: 1 }), fc.array(fc.nat(4), { maxLength: 2 })),
  attributes: fc.uniqueArray(attribute, { selector: ({ name }) => name, maxLength: 3 }),
  operations: fc.uniqueArray(operation, { selector: ({ name }) => name, maxLength: 2 }),
});

const link = optional({
  from: fc.nat(7),
  to: fc.nat(7),
  /** A second link beside it: from the next class, and to the same class or the next. */
  twin: fc.constantFrom(undefined, 0, 1),
  name: usually(undefined, 'goes to'),
  role: usually('owner', undefined, 'home'),
  multiplicity: usually(undefined, '*', '1'),
  back: usually(
    { navigable: false },
    { navigable: true },
    { navigable: true, role: 'things' },
    { navigable: false, aggregation: 'composite', multiplicity: '1' },
  ),
});

/** Small models, dense in shared features, near misses, inheritance and parallel links. */
export const randomModel: fc.Arbitrary<ClassModel> = fc
  .tuple(fc.array(draftClass, { minLength: 3, maxLength: NAMES.length }), fc.array(link, { maxLength: 4 }))
  .map(([drafts, links]) => {
    const nameOf = (index) => qualifiedName(drafts[index % drafts.length].package, NAMES[index % drafts.length]);
    const classes = drafts.map(({ parents, ...draft }, index): Classifier => {
      const above = [...new Set(parents)].filter((parent) => parent < index);
      const isInterface = (parent) => drafts[parent].kind === 'interface';
      return {
        ...structuredClone(draft),
        name: nameOf(index),
        extends: above.filter((parent) => isInterface(parent) === isInterface(index)).map(nameOf),
        implements: above.filter((parent) => isInterface(parent) && !isInterface(index)).map(nameOf),
        literals: [],
        remarks: [],
      };
    });
    const associations = links.flatMap(({ from, to, twin, back, name, ...far }) =>
      [[from, to], ...(twin === undefined ? [] : [[from + 1, to + twin]])].map(([source, target]): Association => ({
        ...(name && { name }),
        ends: [
          { ...back, class: nameOf(source) },
          { ...far, class: nameOf(target), navigable: true },
        ],
      })),
    );
    return { classes, associations };
  });
