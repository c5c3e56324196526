import { featureName } from '../../model/features';
import { unique } from '../../support/collections';
import { listOf } from '../../support/wording';
import type { SharedFeature } from '../suggestion';

/** What it takes to make one of each loose match, such as "renames birth_date to birthDate". Empty if there is none. */
export function unifying(features: readonly SharedFeature[]): string {
  const clauses = features
    .filter(({ match }) => match === 'loose')
    .map(({ name, occurrences }) => {
      const others = unique(occurrences.map(featureName)).filter((other) => other !== name);
      return others.length > 0 ? `renames ${listOf(others, 2)} to ${name}` : `unifies the declarations of ${name}`;
    });
  return listOf(clauses, 2);
}
