import type { ModelChange } from '../../model/changes';
import { type ClassModel, simpleName } from '../../model/class-model';
import type { Suggestion } from '../suggestion';
import type { FixOptions } from './context';
import type { Fix } from './fix';
import { eachFix } from './plan';

export interface Choice {
  suggestion: Suggestion;
  fix: Fix;
}

/** The classes, names and links that a change alters. Fixes that have none in common can be made at once. */
function footprint(change: ModelChange): unknown[] {
  switch (change.op) {
    case 'add-class':
      return [simpleName(change)];
    case 'move-member':
    case 'copy-member':
      return [change.to];
    case 'remove-member':
    case 'add-association':
      return [];
    case 'remove-association':
      return [change.association, change.survivor].flatMap((each) => each?.ends ?? []);
    case 'move-end':
    case 'redefine-end':
      return [change.end];
    default:
      return [change.class];
  }
}

/**
 * The best preserving fix of each suggestion that doesn't depend on a better one, so that applying these at once does
 * what applying them in turn would. `isUsable` passes over a fix that failed before.
 */
export function independentFixes(
  model: ClassModel,
  suggestions: readonly Suggestion[],
  options: FixOptions,
  isUsable: (choice: Choice) => boolean,
): Choice[] {
  const claimed = new Set<unknown>();
  const firstUsable = (suggestion: Suggestion): Fix | undefined => {
    for (const fix of eachFix(model, suggestion, options))
      if (fix.preserving && !fix.isVariant && isUsable({ suggestion, fix })) return fix;
    return undefined;
  };
  return suggestions.flatMap((suggestion) => {
    const fix = firstUsable(suggestion);
    if (!fix) return [];
    const parts = [...suggestion.classes.map(({ name }) => name), ...fix.changes.flatMap(footprint)];
    const mustWait = parts.some((part) => claimed.has(part));
    // One that waits keeps its turn: no weaker fix takes its classes first.
    for (const part of parts) claimed.add(part);
    return mustWait ? [] : { suggestion, fix };
  });
}
