import type { Fix } from '../factorize/fixes/fix';
import { planFixes } from '../factorize/fixes/plan';
import type { Suggestion } from '../factorize/suggestion';
import type { Diagram } from '../formats/format';
import type { AnalysisOptions } from '../options/analysis';
import type { Span, TextEdit } from '../support/text';

/** A fix with the edits that carry it out, or with the reason that it has none. */
export interface WrittenFix extends Fix {
  edits: TextEdit[];
  newName?: Span;
}

export function writeFix(diagram: Diagram, fix: Fix): WrittenFix {
  const result = fix.disabled ? { refused: fix.disabled } : diagram.edit(fix.changes);
  if ('refused' in result) return { ...fix, edits: [], disabled: result.refused };
  return { ...fix, edits: result.edits, newName: [...result.nameSpans.values()][0] };
}

/** Why the text can't take a fix, as far as can be told without rereading it. */
export function objectionTo(diagram: Diagram, { changes }: Fix): string | undefined {
  if (diagram.objection) return diagram.objection(changes);
  const result = diagram.edit(changes);
  return 'refused' in result ? result.refused : undefined;
}

/** The fixes to list, the enabled ones first. Far cheaper than writing them. */
export function offeredFixes(diagram: Diagram, suggestion: Suggestion, options: AnalysisOptions, name?: string): Fix[] {
  let disabled: string | undefined;
  return planFixes(diagram.model, suggestion, options, name)
    .map((fix) => ({
      ...fix,
      disabled: fix.isVariant ? disabled : (disabled = fix.disabled ?? objectionTo(diagram, fix)),
    }))
    .filter((fix) => !(fix.isVariant && fix.disabled))
    .sort((a, b) => Number(Boolean(a.disabled)) - Number(Boolean(b.disabled)));
}
