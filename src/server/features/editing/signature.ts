import type { Attribute, Operation } from '../../../model/class-model';

/** What follows a member's name in UML notation. */
export function signatureOf(member: Attribute | Operation): string {
  if ('parameters' in member) {
    const parameters = member.parameters.map(({ name, type }) => [name, type].filter(Boolean).join(' : '));
    return `(${parameters.join(', ')})${member.returns ? ` : ${member.returns}` : ''}`;
  }
  const { type, multiplicity, default: initial } = member;
  return (type ? ` : ${type}` : '') + (multiplicity ? ` [${multiplicity}]` : '') + (initial ? ` = ${initial}` : '');
}
