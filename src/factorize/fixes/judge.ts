import { applyChanges } from '../../model/apply-changes';
import type { ModelChange } from '../../model/changes';
import { type Association, type Classifier } from '../../model/class-model';
import type { Hierarchy } from '../../model/hierarchy';
import { differences } from '../../model/preservation';
import { isTrait } from '../../model/traits';
import { unique } from '../../support/collections';
import { classLabel } from '../labels';
import type { Suggestion } from '../suggestion';
import type { FixContext } from './context';
import type { Draft } from './fix';

const DIFFERENCES_SHOWN = 2;

export type Verdict = Pick<Draft, 'disabled' | 'effect'>;

function namesIn(change: ModelChange): string[] {
  switch (change.op) {
    case 'add-parent':
    case 'remove-parent':
    case 'remove-class':
    case 'rename-class':
      return [change.class];
    case 'move-member':
    case 'copy-member':
    case 'move-end':
      return [change.to];
    case 'add-association':
    case 'remove-association':
      return change.association.ends.map((end) => end.class);
    default:
      return [];
  }
}

/** The classes whose own declarations the changes for a suggestion may alter. */
function touchedClasses(hierarchy: Hierarchy, suggestion: Suggestion, changes: readonly ModelChange[]): Classifier[] {
  const ends = suggestion.associations?.flatMap((association) => association.ends) ?? [];
  const names = [...ends.map((end) => end.class), ...changes.flatMap(namesIn)];
  return unique([...suggestion.classes, ...names.flatMap((name) => hierarchy.classNamed(name) ?? [])]);
}

function doubtAbout(hierarchy: Hierarchy, classifier: Classifier): string | undefined {
  const isInCycle = hierarchy
    .parents(classifier)
    .some((parent) => hierarchy.ancestors(parent).has(classifier) || parent === classifier);
  return classifier.uncertain ?? (isInCycle ? `${classLabel(classifier)} inherits from itself.` : undefined);
}

/**
 * Tries a draft out. Only the classes that it touches are compared, on a model of just them and their ancestors:
 * what a class inherits is the same if its parents have what they had.
 */
export function judge({ facts, provisional }: FixContext, draft: Draft, suggestion: Suggestion): Verdict {
  const { hierarchy, traits } = facts;
  const touched = new Set(touchedClasses(hierarchy, suggestion, draft.changes));
  for (const each of touched)
    if (provisional.has(each.name)) hierarchy.children(each).forEach((child) => touched.add(child));
  const classes = unique([...touched].flatMap((each) => [each, ...hierarchy.ancestors(each)]));
  const doubt = classes.map((each) => doubtAbout(hierarchy, each)).find(Boolean);
  const disabled = hierarchy.model.uncertain ?? doubt ?? draft.disabled;
  if (disabled || draft.effect) return { disabled, effect: draft.effect };

  const associations = new Set<Association>();
  for (const classifier of classes) {
    for (const feature of hierarchy.ownFeatures(classifier)) {
      if (feature.kind === 'role' && isTrait(feature)) associations.add(feature.association);
    }
  }
  const compared = [...touched].filter(({ name }) => !provisional.has(name));
  const found = differences(
    traits,
    applyChanges({ classes, associations: [...associations] }, draft.changes),
    compared,
    classLabel,
  );
  return {
    effect: [...found.slice(0, DIFFERENCES_SHOWN), ...(found.length > DIFFERENCES_SHOWN ? ['…'] : [])].join('; '),
  };
}
