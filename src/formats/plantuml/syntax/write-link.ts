import type { Association, AssociationEnd } from '../../../model/class-model';
import { meaningOf, type EndMeaning, type LinkMeaning } from './association';
import { isArrowhead, parseLink, type Link } from './link';
import { escapeAll, escapeText, unescapeFields, type Escape } from './markup';

const DIAMONDS = { composite: '*', shared: 'o' };
const FOOT = /[{}|]/;

/** An association as one line, which `meaningOf` reads back. It is drawn as much like the link `like` as it can be. */
export function writeAssociation(association: Association, classes: [string, string], like?: Link): string {
  const plain = write(association, classes, like, (text) => escapeText(text, /["“”{}]/g));
  const link = parseLink(plain);
  const gist = (meaning: Pick<LinkMeaning, 'name' | 'ends'>): string =>
    JSON.stringify(meaning, ['name', 'ends', 'role']);
  return link && gist(unescapeFields(meaningOf(link))) === gist(association)
    ? plain
    : write(association, classes, like, escapeAll);
}

function write({ name, ends }: Association, classes: [string, string], like: Link | undefined, escape: Escape): string {
  const drawn = like && meaningOf(like);
  const heads = ends.map((end, index) =>
    headOf(end, ends[1 - index]!, index, like?.ends[index]!.head, drawn?.ends[index]),
  );
  const target = isArrowhead(heads[0]!) === isArrowhead(heads[1]!) ? -1 : heads.findIndex(isArrowhead);
  const prefersMiddle = like ? like.label !== undefined && drawn!.roleLabels[target] === like.label : false;
  const roleInMiddle = prefersMiddle && !name && /^[\p{L}_][\p{L}\p{N}_]*$/u.test(ends[target]!.role ?? '');
  const [left, right] = ends.map((end, index) => {
    const role = roleInMiddle && index === target ? [] : roleOf(end, escape);
    const label = [
      ...role.slice(0, 1),
      ...(FOOT.test(heads[index]!) ? [] : multiplicityOf(end)),
      ...role.slice(1),
    ].join(' ');
    return [classes[index], end.qualifier && `[${escapeText(end.qualifier, /[[\]]/g)}]`, label && `"${label}"`].filter(
      Boolean,
    );
  });
  // Only a diamond or a foot makes a dashed line an association.
  const shaft = like && (!like.dashed || heads.some((head) => head && !isArrowhead(head))) ? like.shaft : '--';
  const line = [...left!, heads.join(shaft), ...right!.reverse()].join(' ');
  if (roleInMiddle) return `${line} : ${roleOf(ends[target]!, escape).join(' ')}`;
  // The direction of reading tells a name from a role.
  const direction = target < 0 || ends[target]!.role ? '' : target === 0 ? ' <' : ' >';
  return name ? `${line} : ${escape(name)}${direction}` : line;
}

const multiplicityOf = ({ multiplicity }: AssociationEnd): string[] =>
  multiplicity ? [escapeText(multiplicity, /["“”{}]/g)] : [];

function roleOf({ role, redefines }: AssociationEnd, escape: Escape): string[] {
  return [...(role ? [escape(role)] : []), ...(redefines ? [`{redefines ${escape(redefines)}}`] : [])];
}

function headOf(end: AssociationEnd, other: AssociationEnd, index: number, head = '', drawn?: EndMeaning): string {
  if (end.aggregation) return DIAMONDS[end.aggregation];
  if (!end.navigable) return other.navigable && !other.aggregation && head !== 'x' ? '' : 'x';
  if (!other.navigable) return isArrowhead(head) ? head : '<>'[index]!;
  return FOOT.test(head) && drawn?.multiplicity === end.multiplicity ? head : '';
}
