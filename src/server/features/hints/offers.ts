import type { Fix } from '../../../factorize/fixes/fix';
import type { Suggestion } from '../../../factorize/suggestion';
import type { Diagram } from '../../../formats/format';
import type { AnalysisOptions } from '../../../options/analysis';
import { getOrCreate } from '../../../support/collections';
import { offeredFixes } from '../../../workspace/write-fix';

/** A suggestion belongs to one analysis of one text, so its fixes go out of date only with it. */
const planned = new WeakMap<Suggestion, Fix[]>();

/** An editor asks for the fixes at each move of the cursor, again for the menu, and once more for the one chosen. */
export function fixesOf(diagram: Diagram, suggestion: Suggestion, options: AnalysisOptions): Fix[] {
  return getOrCreate(planned, suggestion, () => offeredFixes(diagram, suggestion, options));
}
