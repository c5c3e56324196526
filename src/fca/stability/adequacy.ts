import { compareText, groupBy } from '../../support/collections';
import type { Context } from '../context';
import type { IndexLists } from '../sets/index-lists';

export type Side = 'objects' | 'attributes';

export const FINDING_SIDES = {
  'undescribed-objects': 'objects',
  'unused-attributes': 'attributes',
  'indistinguishable-objects': 'objects',
  'inseparable-attributes': 'attributes',
} as const satisfies Record<string, Side>;

export type FindingKind = keyof typeof FINDING_SIDES;

/** Objects or attributes, by its kind, that are absent or redundant in a taxonomy. */
export interface Finding {
  kind: FindingKind;
  /** In order of name. */
  members: number[];
}

function findingsAmong(
  names: readonly string[],
  crosses: IndexLists,
  absent: FindingKind,
  redundant: FindingKind,
): Finding[] {
  const byName = [...names.keys()].sort((a, b) => compareText(names[a]!, names[b]!));
  return [...groupBy(byName, (index) => crosses.at(index).join())].flatMap(([key, members]) =>
    key === '' ? { kind: absent, members } : members.length > 1 ? { kind: redundant, members } : [],
  );
}

/** The four faults of a taxonomy that its stable concepts point at. */
export function adequacyFindings(context: Context): Finding[] {
  const kinds = Object.keys(FINDING_SIDES);
  return [
    ...findingsAmong(context.objects, context.rows, 'undescribed-objects', 'indistinguishable-objects'),
    ...findingsAmong(context.attributes, context.columns, 'unused-attributes', 'inseparable-attributes'),
  ].sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
}
