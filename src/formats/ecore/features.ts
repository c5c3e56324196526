import type { XmlElement } from '@rgrove/parse-xml';
import type { AssociationEnd, Attribute, Operation } from '../../model/class-model';
import { childrenOf, type EcoreDocument, type Target } from './document';

function genericName(document: EcoreDocument, generic: XmlElement): string {
  const [base] = [...document.targets(generic, 'eClassifier'), ...document.targets(generic, 'eTypeParameter')];
  const typeArguments = childrenOf(generic, 'eTypeArguments').map((argument) => genericName(document, argument));
  return (base?.name ?? '?') + (typeArguments.length ? `<${typeArguments.join(', ')}>` : '');
}

export function typeOf(document: EcoreDocument, element: XmlElement): Target | undefined {
  const [generic] = childrenOf(element, 'eGenericType');
  if (!generic) return document.targets(element, 'eType')[0];
  return { ...document.targets(generic, 'eClassifier')[0], name: genericName(document, generic) };
}

function multiplicityOf({ attributes: { lowerBound = '0', upperBound = '1' } }: XmlElement): string {
  const upper = upperBound.startsWith('-') ? '*' : upperBound;
  return lowerBound === upper ? upper : `${lowerBound}..${upper}`;
}

function parameterType(document: EcoreDocument, element: XmlElement): string | undefined {
  const type = typeOf(document, element)?.name;
  return type && (element.attributes.upperBound ?? '1') !== '1' ? `${type}[${multiplicityOf(element)}]` : type;
}

export function readAttribute(document: EcoreDocument, element: XmlElement): Attribute {
  const { name = 'unnamed', defaultValueLiteral, derived, changeable } = element.attributes;
  const modifiers = [...(derived === 'true' ? ['derived'] : []), ...(changeable === 'false' ? ['readOnly'] : [])];
  const multiplicity = multiplicityOf(element);
  return {
    ...document.placeOf(element),
    name,
    type: typeOf(document, element)?.name,
    // Ecore's default, which its own diagrams don't show either.
    multiplicity: multiplicity === '0..1' ? undefined : multiplicity,
    default: defaultValueLiteral || undefined,
    modifiers: modifiers.length ? modifiers : undefined,
  };
}

export function readOperation(document: EcoreDocument, element: XmlElement): Operation {
  return {
    ...document.placeOf(element),
    name: element.attributes.name ?? 'unnamed',
    parameters: childrenOf(element, 'eParameters').map((parameter) => ({
      name: parameter.attributes.name,
      type: parameterType(document, parameter),
    })),
    returns: parameterType(document, element),
  };
}

/** The end at class `at`, which `reference` leads to and `back` leads away from. Either may be missing. */
export function readEnd(
  document: EcoreDocument,
  at: string,
  reference?: XmlElement,
  back?: XmlElement,
): AssociationEnd {
  return {
    ...document.placeOf((reference ?? back)!),
    class: at,
    role: reference?.attributes.name,
    multiplicity: reference && multiplicityOf(reference),
    navigable: reference !== undefined,
    aggregation: back?.attributes.containment === 'true' ? 'composite' : undefined,
  };
}
