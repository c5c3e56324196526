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

/** A name made from any other verb may be no word at all, as the verb may be of any language. */
const ABILITIES =
  `callable cancellable clickable closeable comparable configurable copyable deletable displayable disposable
  downloadable drawable editable executable exportable flyable lockable loadable movable parsable payable playable printable
  processable readable refreshable renderable resettable resizable runnable savable searchable selectable sendable
  serializable sortable startable stoppable undoable updatable validatable writable`.split(/\s+/);

/** "drawable" for `draw()`. */
export function abilityOf(feature: Occurrence): string | undefined {
  if (feature.kind !== 'operation') return undefined;
  const verb = feature.element.name.toLowerCase();
  const stems = [verb, verb.replace(/e$/, ''), verb + verb.at(-1)];
  return ABILITIES.find((word) => stems.includes(word.slice(0, -'able'.length)));
}
