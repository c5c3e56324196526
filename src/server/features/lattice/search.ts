import { includes, NONE } from '../../../fca/sets/sorted';
import type { Match } from '../../../protocol/lattice';
import { compareText } from '../../../support/collections';
import type { Stage } from './stage';

const MOST_MATCHES = 30;

interface Name {
  text: string;
  detail: string;
  concept(): number;
}

const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** The essentials may lack an attribute's own concept. The largest one that has it then stands in. */
function conceptWith({ view: { structure }, order, scope }: Stage, attribute: number): number {
  const own = structure.attributeConcept(attribute);
  if (own !== NONE || scope.structure !== 'essentials') return own;
  const holders = structure.context.columns.at(attribute);
  return (
    order.concepts.find((concept) => structure.extent(concept).every((object) => includes(holders, object))) ?? NONE
  );
}

function* namesIn(stage: Stage): Generator<Name> {
  const { view } = stage;
  const { structure, vocabulary } = view;
  for (let object = 0; object < structure.context.objectCount; object++) {
    const concept = (): number => structure.objectConcept(object);
    yield { text: vocabulary.objectName(object), detail: vocabulary.noun.one, concept };
  }
  for (const proposal of vocabulary.proposals ?? []) {
    if (proposal.name)
      yield { text: proposal.name, detail: 'suggestion', concept: () => view.conceptOfProposal(proposal) };
  }
  // Every name is there after the first step. Later ones only add words for longer paths, at a high cost.
  const early = view.atlas.view(view.context, Math.min(1, view.step));
  const detail = vocabulary.proposals ? 'feature' : 'attribute';
  for (let attribute = 0; attribute < early.structure.context.attributeCount; attribute++) {
    const phrase = early.phraseOf(attribute);
    if (phrase && !phrase.repeatsName)
      yield { text: phrase.short, detail, concept: () => conceptWith(stage, attribute) };
  }
}

/** The concepts that introduce a name which holds the text, whatever its case and accents. Closest first. */
export function search(stage: Stage, text: string): Match[] {
  const sought = folded(text.trim());
  if (!sought) return [];
  const found = [...namesIn(stage)]
    .map((name) => ({ ...name, at: folded(name.text).indexOf(sought) }))
    .filter(({ at }) => at !== NONE)
    .sort((a, b) => Math.sign(a.at) - Math.sign(b.at) || a.text.length - b.text.length || compareText(a.text, b.text));
  const matches = new Map<string, Match>();
  for (const name of found) {
    if (matches.size === MOST_MATCHES) break;
    const concept = name.concept();
    if (!stage.order.has(concept)) continue;
    matches.set(`${concept} ${name.text}`, {
      key: stage.view.facts(concept).key,
      text: name.text,
      detail: name.detail,
    });
  }
  return [...matches.values()];
}
