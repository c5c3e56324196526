import type { Association, AssociationEnd, Classifier, ClassModel } from '../../../model/class-model';
import { getOrCreate } from '../../../support/collections';
import { lineSpan, tokenAt, tokenSpan } from '../source/line';
import { meaningOf } from '../syntax/association';
import { isAssociation } from '../syntax/link';
import { unescapeFields } from '../syntax/markup';
import { lastName, type Draft } from './draft';
import type { Entity } from './namespace';
import type { Reference, WrittenLink } from './outline';

const isClass = ({ entity }: Reference): boolean => entity.kind === 'class';

/** Links are resolved last, because a name that one introduced may turn out to be a package's. */
export function buildModel(draft: Draft): ClassModel {
  addParents(draft);
  const implied = attachPairs(draft);
  const associations: Association[] = [];
  for (const link of draft.outline.links)
    if (link.ends.every(isClass) && isAssociation(link.syntax))
      associations.push((link.association = associationOf(link)));
  markUncertain(draft);
  const classes = new Map<string, Classifier>();
  for (const { kind, path, classifier } of draft.classes) {
    if (kind !== 'class') continue;
    const namesake = classes.get(path);
    // Without a separator, `a.B` at the top and `B` in the package `a` are two classes.
    if (namesake) namesake.uncertain = `PlantUML draws two classes ${path}.`;
    else classes.set(path, classifier!);
  }
  const model: ClassModel = { classes: [...classes.values()], associations: associations.concat(implied) };
  if (draft.report.uncertain) model.uncertain = draft.report.uncertain;
  return model;
}

function addParents({ outline }: Draft): void {
  outline.parents = outline.parents.filter(({ child, parent }) => isClass(child) && isClass(parent));
  const known = new Map<Entity, Set<Entity>>();
  for (const { child, parent, relation } of outline.parents) {
    const parents = getOrCreate(known, child.entity, () => new Set());
    if (!parents.has(parent.entity)) child.entity.classifier![relation].push(parent.entity.path);
    parents.add(parent.entity);
  }
}

function associationOf({ syntax, statement: { line }, ends, associationClass }: WrittenLink): Association {
  const meaning = meaningOf(syntax);
  const shown = line.text.includes('<U+') ? unescapeFields(meaning) : meaning;
  const endAt = (index: 0 | 1): AssociationEnd => {
    const { entity, token } = ends[index];
    const { role } = shown.ends[index];
    const label = meaning.roleLabels[index];
    const at = role ? label!.text.indexOf(role) : -1;
    const span = tokenSpan(line, lastName(entity, token));
    const nameSpan = at < 0 ? span : tokenSpan(line, tokenAt(role!, label!.from + at));
    return Object.assign({ class: entity.path, span, nameSpan }, shown.ends[index]);
  };
  const association: Association = { ends: [endAt(0), endAt(1)], span: lineSpan(line) };
  if (meaning.name) Object.assign(association, { name: shown.name, nameSpan: tokenSpan(line, syntax.label!) });
  if (associationClass?.kind === 'class') association.associationClass = associationClass.path;
  return association;
}

/** Gives each `(A, B)` the last free link between A and B above it. Where there is none, it draws its own. */
function attachPairs({ pairs, outline: { links } }: Draft): Association[] {
  const implied: Association[] = [];
  const keyOf = (ends: Reference[]): string => JSON.stringify(ends.map(({ entity }) => entity.path).sort());
  const free = new Map<string, WrittenLink[]>();
  let seen = 0;
  for (const { ends, associationClass, after } of pairs) {
    for (; seen < after; seen++) getOrCreate(free, keyOf(links[seen]!.ends), () => []).push(links[seen]!);
    const link = free.get(keyOf(ends))?.pop();
    if (link) link.associationClass = associationClass;
    else if (ends.every(isClass)) {
      const span = lineSpan(ends[0].statement.line);
      const endAt = (index: 0 | 1): AssociationEnd => ({ class: ends[index].entity.path, navigable: true, span });
      implied.push({ ends: [endAt(0), endAt(1)], associationClass: associationClass?.classifier?.name, span });
    }
  }
  return implied;
}

/** A line that could not be read may have been meant to say anything about the classes that it names. */
function markUncertain({ faults, classes }: Draft): void {
  if (faults.length === 0) return;
  const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}_$]+/gu) ?? [];
  const reasons = new Map<string, string>();
  for (const { line, reason } of faults)
    for (const word of wordsOf(line.text)) getOrCreate(reasons, word, () => reason);
  for (const { name, classifier } of classes) {
    const words = wordsOf(name);
    if (words.length > 0 && words.every((word) => reasons.has(word))) classifier!.uncertain = reasons.get(words[0]!);
  }
}
