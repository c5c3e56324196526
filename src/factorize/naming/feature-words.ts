import pluralize from 'pluralize';
import { featureName, type Occurrence } from '../../model/features';
import { wordsOf } from '../../support/wording';

/** What English calls a thing that has one. */
const PARTICIPLES = new Map(
  Object.entries({
    name: 'named',
    id: 'identified',
    identifier: 'identified',
    uuid: 'identified',
    title: 'titled',
    label: 'labeled',
    type: 'typed',
    date: 'dated',
    year: 'dated',
    timestamp: 'timestamped',
    created: 'timestamped',
    description: 'described',
    comment: 'commented',
    annotation: 'annotated',
    tag: 'tagged',
    owner: 'owned',
    location: 'located',
    position: 'positioned',
    size: 'sized',
    count: 'counted',
    index: 'indexed',
    color: 'colored',
    price: 'priced',
    weight: 'weighted',
    version: 'versioned',
  }),
);

const EMPTY_WORD = /^(?:\d+|get|set|is|has|all|of|in|on|to|by|at|as|for|from|with|the|my|m)$/;

/** The words of a feature's name that say what it is about, in lower case and the singular. */
export function topicOf(feature: Occurrence): string[] {
  return wordsOf(featureName(feature).replace(/^.*:/, '')).flatMap((written) => {
    const word = written.toLowerCase();
    if (EMPTY_WORD.test(word)) return [];
    return /..[^su]s$/.test(written) ? pluralize.singular(word) : word;
  });
}

export const participleOf = (feature: Occurrence): string | undefined =>
  feature.kind === 'operation' && !/^get/i.test(feature.element.name)
    ? undefined
    : PARTICIPLES.get(topicOf(feature).join(''));

/** "drawable" for `draw()`. An operation that returns something is more likely a noun, such as `area()`. */
export function abilityOf(feature: Occurrence): string | undefined {
  if (feature.kind !== 'operation' || !/^(?:void|none|)$/i.test(feature.element.returns ?? '')) return undefined;
  const verb = feature.element.name.toLowerCase();
  if (wordsOf(feature.element.name).length > 1 || !/^[a-z]{2,}[^aiou\W\d_]$/.test(verb) || /tt?[eo]r$/.test(verb))
    return undefined;
  const stem = verb
    .replace(/^([^aeiou]*[aeiou]([^aeiouwxy]))$/, '$1$2')
    .replace(/([^aeiou])y$/, '$1i')
    .replace(/([^cg])e$/, '$1');
  return `${stem}able`;
}
