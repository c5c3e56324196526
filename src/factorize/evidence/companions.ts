import type { AssociationEnd, Attribute, Classifier } from '../../model/class-model';
import { featureName, type Occurrence } from '../../model/features';
import { compareText } from '../../support/collections';
import type { Spelling } from './spelling';

const ACCESSOR = /^(?:([gG]et|[iI]s|[hH]as)|[sS]et)(?=[\p{Lu}_])/u;

/** The attribute whose type is the class at an unnamed end. */
export function attributeDrawnBy(end: AssociationEnd, lineage: readonly Classifier[]): Attribute | undefined {
  const target = end.class.slice(end.class.lastIndexOf('.') + 1);
  return lineage
    .flatMap(({ attributes }) => attributes)
    .filter(({ type }) => type?.includes(target) && type.split(/[^\p{L}\p{N}_]+/u).includes(target))
    .sort((a, b) => compareText(a.name, b.name))[0];
}

/**
 * The feature that another only serves or repeats, so that the two count once: the attribute of a getter or setter,
 * or the attribute that a link draws. `named` finds the owner's features, own and inherited, by their normal name.
 */
export function principalOf(
  feature: Occurrence,
  named: (name: string) => Occurrence[],
  spelling: Spelling,
  lineage: readonly Classifier[],
): Occurrence | undefined {
  const name = featureName(feature);
  const stateNamed = (written: string): Occurrence | undefined => {
    const found = named(spelling.name(written));
    return found.find(({ kind }) => kind === 'attribute') ?? found.find(({ kind }) => kind === 'role');
  };
  if (feature.kind === 'attribute') return undefined;
  if (feature.kind === 'role') {
    const drawn = name || attributeDrawnBy(feature.element, lineage)?.name;
    return drawn ? named(spelling.name(drawn)).find(({ kind }) => kind === 'attribute') : undefined;
  }
  const arity = feature.element.parameters.length;
  const [prefix, reads] = ACCESSOR.exec(name) ?? [];
  if (!prefix) return arity ? undefined : stateNamed(name);
  if (arity > (reads ? 0 : 1)) return undefined;
  const property = name.slice(prefix.length);
  const state = stateNamed(property) ?? stateNamed(`is${property}`) ?? stateNamed(name);
  if (state || reads) return state;
  // A diagram often shows a getter and a setter but hides their private attribute.
  return ['get', 'is']
    .flatMap((verb) => named(spelling.name(verb + property)))
    .find((getter) => getter.kind === 'operation' && !getter.element.parameters.length);
}
