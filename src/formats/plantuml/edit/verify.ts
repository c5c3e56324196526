import { applyChanges } from '../../../model/apply-changes';
import type { ModelChange } from '../../../model/changes';
import type { Association, Classifier, ClassModel } from '../../../model/class-model';
import { Refusal } from './refusal';

const sorted = (texts: string[]): string => texts.sort().join('\n');

/** Types are left out: they follow a renamed class in the text, but not in `applyChanges`. */
function describeClass(each: Classifier): string {
  const members = [
    ...each.attributes.map(({ name }) => name),
    ...each.operations.map(({ name }) => (isConstructor(name) ? '()' : `${name}()`)),
  ];
  return [
    each.kind,
    sorted([...each.extends, ...each.implements]),
    sorted(members),
    each.literals.length,
    each.remarks.length,
  ].join('\t');
}

const isConstructor = (name: string): boolean => /^~?\p{Lu}/u.test(name);

function describeAssociation({ name, ends, associationClass }: Association): string {
  const described = ends.map((end) =>
    [end.class, end.role, end.multiplicity, end.navigable, end.aggregation, end.qualifier, end.redefines].join('\t'),
  );
  return [name, associationClass, sorted(described)].join('\n');
}

/** The last guard: whatever the reason, an edit that doesn't reread as the changed model is not made. */
export function requireSameModel(before: ClassModel, changes: readonly ModelChange[], reread: ClassModel): void {
  const expected = applyChanges(before, changes);
  const refuse = (what: string): never => {
    throw new Refusal(`PlantUML would not read ${what} as intended after this change.`);
  };
  const unmatched = new Map(reread.classes.map((each) => [each.name, each]));
  for (const wanted of expected.classes) {
    const found = unmatched.get(wanted.name);
    if (!found || describeClass(found) !== describeClass(wanted)) refuse(wanted.name);
    unmatched.delete(wanted.name);
  }
  for (const name of unmatched.keys()) refuse(name);
  const [wanted, found] = [expected, reread].map(({ associations }) => associations.map(describeAssociation).sort());
  if (wanted!.length !== found!.length || wanted!.some((each, index) => each !== found![index]))
    refuse('the associations');
}
