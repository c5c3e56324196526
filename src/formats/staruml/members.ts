import type { Attribute, Member, Operation, Visibility } from '../../model/class-model';
import type { StarElement } from './element';

/** The name of the element with this `_id`. */
export type NameLookup = (id: string | undefined) => string | undefined;

const VISIBILITIES: Visibility[] = ['public', 'protected', 'package', 'private'];
const MODIFIERS = { isReadOnly: 'readOnly', isDerived: 'derived', isOrdered: 'ordered', isID: 'id' };

const typeOf = (element: StarElement, nameOf: NameLookup): string | undefined =>
  element.text('type') ?? nameOf(element.reference('type'));

/** Parameters have no multiplicity in our model, so it stays with the type. */
function parameterType(element: StarElement, nameOf: NameLookup): string | undefined {
  const [type, multiplicity = '1'] = [typeOf(element, nameOf), element.text('multiplicity')];
  return type && multiplicity !== '1' ? `${type}[${multiplicity}]` : type;
}

function member(element: StarElement): Member {
  const modifiers = Object.entries(MODIFIERS).flatMap(([key, modifier]) => (element.flag(key) ? modifier : []));
  return {
    ...element.place,
    name: element.text('name') ?? 'unnamed',
    // StarUML leaves out every value that is the default.
    visibility: VISIBILITIES.find((visibility) => visibility === element.text('visibility')) ?? 'public',
    static: element.flag('isStatic'),
    abstract: element.flag('isAbstract'),
    modifiers: modifiers.length ? modifiers : undefined,
  };
}

export function readAttribute(element: StarElement, nameOf: NameLookup): Attribute {
  return {
    ...member(element),
    type: typeOf(element, nameOf),
    multiplicity: element.text('multiplicity'),
    default: element.text('defaultValue'),
  };
}

export function readOperation(element: StarElement, nameOf: NameLookup): Operation {
  const all = element.list('parameters');
  const result = all.find((parameter) => parameter.text('direction') === 'return');
  return {
    ...member(element),
    parameters: all
      .filter((parameter) => parameter !== result)
      .map((parameter) => ({ name: parameter.text('name'), type: parameterType(parameter, nameOf) })),
    returns: result && parameterType(result, nameOf),
  };
}
