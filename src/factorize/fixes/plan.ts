import type { ClassModel } from '../../model/class-model';
import type { Suggestion, SuggestionKind } from '../suggestion';
import { type FixContext, fixContext, type FixOptions } from './context';
import { extractInterface } from './extract-interface';
import { extractSuperclass } from './extract-superclass';
import type { Draft, Fix } from './fix';
import { judge, type Verdict } from './judge';
import { makeParent } from './make-parent';
import { mergeAssociations } from './merge-associations';
import { mergeClasses } from './merge-classes';
import { pullUp } from './pull-up';
import { removeRedundant } from './remove-redundant';
import { superAssociation } from './super-association';

type Refactoring = (context: FixContext, suggestion: Suggestion, name?: string) => Draft[];

const REFACTORINGS: Record<SuggestionKind, Refactoring[]> = {
  'new-superclass': [extractSuperclass, makeParent, extractInterface],
  'super-association': [superAssociation],
  'pull-up': [pullUp],
  'redundant-feature': [removeRedundant],
  'merged-classes': [mergeClasses, makeParent, extractSuperclass],
  'merged-associations': [mergeAssociations, superAssociation],
};

/**
 * A suggestion's fixes: the one that its message proposes first. `name` is for the class that a fix adds,
 * in place of the suggested names.
 */
export function planFixes(model: ClassModel, suggestion: Suggestion, options: FixOptions, name?: string): Fix[] {
  const context = fixContext(model, options);
  const named = name === undefined ? suggestion : { ...suggestion, names: [name] };
  const verdicts = new Map<Draft | undefined, Verdict>();
  return REFACTORINGS[suggestion.kind]
    .flatMap((refactoring) => refactoring(context, named, name))
    .map((draft): Fix => {
      const verdict = verdicts.get(draft.variantOf) ?? judge(context, draft, suggestion);
      verdicts.set(draft, verdict);
      const { disabled, effect } = verdict;
      return {
        title: effect ? `${draft.title} (${effect})` : draft.title,
        preserving: !disabled && !effect,
        changes: draft.changes,
        ...(disabled && { disabled }),
      };
    });
}
