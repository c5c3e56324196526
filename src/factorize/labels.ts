import type { Association, AssociationEnd } from '../model/class-model';
import { featureName, normalMultiplicity, type Occurrence } from '../model/features';

const unqualified = (className: string): string => className.slice(className.lastIndexOf('.') + 1);

/** A feature's type as a diagram shows it, with its multiplicity and default. */
export function typeLabel(feature: Occurrence): string {
  if (feature.kind === 'operation') {
    const { parameters, returns } = feature.element;
    return `(${parameters.map(({ name, type }) => type ?? name).join(', ')})${returns ? ` : ${returns}` : ''}`;
  }
  const { multiplicity } = feature.element;
  const type = feature.kind === 'role' ? unqualified(feature.element.class) : feature.element.type;
  const initial = feature.kind === 'attribute' && feature.element.default;
  return [type, multiplicity && `[${multiplicity}]`, initial && `= ${initial}`].filter(Boolean).join(' ');
}

/** `email`, `send()` or `a link to Address`; typed, `email : String` or `send(Message) : void`. */
export function featureLabel(feature: Occurrence, { typed = false } = {}): string {
  const name = featureName(feature);
  if (feature.kind === 'operation') return name + (typed ? typeLabel(feature) : '()');
  if (feature.kind === 'role' && !name) return `a link to ${unqualified(feature.element.class)}`;
  return typed ? `${name} : ${typeLabel(feature) || 'untyped'}` : name;
}

/** `Customer → Order`, or with a dash where it has no direction. */
export function associationLabel({ name, ends }: Association): string {
  const [from, to] = ends.toSorted((a, b) => +a.navigable - +b.navigable || (a.class < b.class ? -1 : 1));
  const link = `${unqualified(from!.class)} ${from!.navigable === to!.navigable ? '–' : '→'} ${unqualified(to!.class)}`;
  const title = name ?? to!.role;
  return title ? `${link} (${title})` : link;
}

const endKey = (end: AssociationEnd, spell: (name: string) => string): string =>
  `${end.class}\n${spell(end.role ?? '')}\n${normalMultiplicity(end.multiplicity)}\n${end.navigable}\n${end.aggregation}\n${end.qualifier}`;

/** Equal for associations that say the same, whichever end is written first. */
export function associationKey({ name, ends, associationClass }: Association, spell = (text: string) => text): string {
  const [first, second] = [endKey(ends[0], spell), endKey(ends[1], spell)];
  return `${first < second ? `${first}\n${second}` : `${second}\n${first}`}\n${spell(name ?? '')}\n${associationClass}`;
}
