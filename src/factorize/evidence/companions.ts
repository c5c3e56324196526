import { featureName, type Occurrence, type RoleOccurrence } from '../../model/features';
import type { Hierarchy } from '../../model/hierarchy';
import { compareText } from '../../support/collections';
import { identifiersIn } from '../../support/wording';
import { spokenName } from './class-words';

const ACCESSOR = /^(?:([gG]et|[iI]s|[hH]as)|[sS]et)(?=[\p{Lu}_])/u;

/** Finds a class's features, own and inherited, by a name in any spelling. */
export type Lookup = (name: string, kind: Occurrence['kind']) => Occurrence | undefined;

/** The attribute that a link only draws again: the one that labels it, or for a bare line, one of its type. */
export function attributeDrawnBy(role: RoleOccurrence, find: Lookup, hierarchy: Hierarchy): Occurrence | undefined {
  const { owner, element, association } = role;
  const label = element.role ?? association.name?.replace(/^[-+#~]/, '');
  const labelled = label ? find(label, 'attribute') : undefined;
  const type = hierarchy.classNamed(element.class);
  if (labelled || element.role || !type) return labelled;
  const typeName = spokenName(type);
  const [typed] = [owner, ...hierarchy.ancestors(owner)]
    .flatMap(({ attributes }) => attributes)
    .filter((each) => each.type?.includes(typeName) && identifiersIn(each.type).includes(typeName))
    .sort((a, b) => compareText(a.name, b.name));
  return typed && find(typed.name, 'attribute');
}

/** The attribute or role that an operation gets or sets, or else the getter that goes with a setter. */
export function accessedBy(operation: Occurrence & { kind: 'operation' }, find: Lookup): Occurrence | undefined {
  const name = featureName(operation);
  const arity = operation.element.parameters.length;
  if (arity > 1) return undefined;
  const state = (property: string): Occurrence | undefined => find(property, 'attribute') ?? find(property, 'role');
  const accessor = ACCESSOR.exec(name);
  if (!accessor) return arity ? undefined : state(name);
  const [prefix, reads] = accessor;
  if (reads && arity) return undefined;
  const property = name.slice(prefix.length);
  const accessed = state(property) ?? state(`is${property}`) ?? state(name);
  if (accessed || reads) return accessed;
  return find(`get${property}`, 'operation') ?? find(`is${property}`, 'operation');
}
