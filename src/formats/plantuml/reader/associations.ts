import type { Association, AssociationEnd } from '../../../model/class-model';
import { lineSpan, spanIn, tokenSpan, type Token } from '../source/line';
import { meaningOf, type EndMeaning } from '../syntax/association';
import type { Link } from '../syntax/link';
import { unescapeFields } from '../syntax/markup';
import { nameSpanOf, type Reference } from './outline';

/** The association that a link draws between the entities that its ends name. */
export function associationOf(syntax: Link, left: Reference, right: Reference): Association {
  const { line } = left.statement;
  const meaning = meaningOf(syntax);
  const { name, ends } = line.text.includes('<U+') ? unescapeFields(meaning) : meaning;
  return {
    ends: [endOf(left, ends[0], meaning.roleLabels[0]), endOf(right, ends[1], meaning.roleLabels[1])],
    name,
    associationClass: undefined,
    span: lineSpan(line),
    nameSpan: name ? tokenSpan(line, syntax.label!) : undefined,
  };
}

function endOf(reference: Reference, meaning: EndMeaning, roleLabel: Token | undefined): AssociationEnd {
  const { navigable, role, multiplicity, redefines, aggregation, qualifier } = meaning;
  const span = nameSpanOf(reference);
  const at = role ? roleLabel!.text.indexOf(role) : -1;
  const nameSpan = at < 0 ? span : spanIn(reference.statement.line, roleLabel!.from + at, role!.length);
  const { path } = reference.entity;
  return { class: path, navigable, role, multiplicity, redefines, aggregation, qualifier, span, nameSpan };
}
