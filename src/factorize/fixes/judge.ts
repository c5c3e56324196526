import { applyChanges } from '../../model/apply-changes';
import type { ModelChange } from '../../model/changes';
import type { Association, Classifier } from '../../model/class-model';
import { oppositeEnd } from '../../model/features';
import { Hierarchy } from '../../model/hierarchy';
import { differences } from '../../model/preservation';
import { Holdings, isHeld, isHeldEnd } from '../../model/holdings';
import { unique } from '../../support/collections';
import { classLabel } from '../labels';
import type { Suggestion } from '../suggestion';
import type { FixContext } from './context';
import type { Draft } from './fix';

const DIFFERENCES_SHOWN = 2;

export type Verdict = Pick<Draft, 'disabled' | 'effect'>;

/** The classes to which a link gives something. The others, often hubs with thousands of links, don't notice a change. */
const ownersOf = (association: Association): string[] =>
  association.ends.flatMap((end) => (isHeldEnd(association, end) ? oppositeEnd(association, end).class : []));

function namesIn(change: ModelChange): string[] {
  if ('association' in change) return ownersOf(change.association);
  if ('class' in change) return [change.class];
  return 'to' in change ? [change.to] : [];
}

/** The classes whose own declarations the changes for a suggestion may alter. */
function touchedClasses(
  hierarchy: Hierarchy,
  suggestion: Suggestion,
  changes: readonly ModelChange[],
): Set<Classifier> {
  const names = new Set([...(suggestion.associations ?? []).flatMap(ownersOf), ...changes.flatMap(namesIn)]);
  return new Set([...suggestion.classes, ...[...names].flatMap((name) => hierarchy.classNamed(name) ?? [])]);
}

function doubtAbout(hierarchy: Hierarchy, classifier: Classifier): string | undefined {
  const isInCycle = hierarchy.inheritsFromItself(classifier);
  return classifier.uncertain ?? (isInCycle ? `${classLabel(classifier)} inherits from itself.` : undefined);
}

/**
 * Tries a draft out. Only the classes that it touches are compared, on a model of just them and their ancestors:
 * what a class inherits is the same if its parents have what they had.
 */
export function judge({ facts, provisional }: FixContext, draft: Draft, suggestion: Suggestion): Verdict {
  const { hierarchy, holdings } = facts;
  const touched = touchedClasses(hierarchy, suggestion, draft.changes);
  for (const each of touched)
    if (provisional.has(each.name)) hierarchy.children(each).forEach((child) => touched.add(child));
  const classes = unique([...touched].flatMap((each) => [each, ...hierarchy.ancestors(each)]));
  const doubt = classes.map((each) => doubtAbout(hierarchy, each)).find(Boolean);
  const disabled = hierarchy.model.uncertain ?? doubt ?? draft.disabled;
  if (disabled || draft.effect) return { disabled, effect: draft.effect };

  const associations = new Set<Association>();
  for (const classifier of classes) {
    for (const feature of hierarchy.ownFeatures(classifier)) {
      if (feature.kind === 'role' && isHeld(feature)) associations.add(feature.association);
    }
  }
  const compared = [...touched].filter(({ name }) => !provisional.has(name));
  const changed = applyChanges({ classes, associations: [...associations] }, draft.changes);
  const found = differences(holdings, new Holdings(new Hierarchy(changed)), compared, classLabel);
  return {
    effect: [...found.slice(0, DIFFERENCES_SHOWN), ...(found.length > DIFFERENCES_SHOWN ? ['…'] : [])].join('; '),
  };
}
