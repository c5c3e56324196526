import type { Classifier } from '../../model/class-model';
import { compareText } from '../../support/collections';
import type { Evidence } from '../evidence/evidence';
import { sharedFeatures, type Sharing } from '../evidence/sharing';
import { placeOf } from '../model-problems';
import type { Namer } from '../naming/names';
import type { Ranked } from '../ranking/rank';
import type { SharedFeature, Suggestion } from '../suggestion';
import { caveats, featureList } from './feature-wording';
import { classLabel, classList, idOf, namesOf, type Study } from './finding';

/** A pull-up needs no new class, so it is likelier than the same classes' superclass. */
const PULL_UP_SCORE = 0.3;

const unified = (features: SharedFeature[]): SharedFeature[] => features.filter(({ match }) => match !== 'near-miss');

/** Extracting an interface settles the operations and leaves the rest, which is then another suggestion. */
export function superclassId({ children, shared }: Sharing): string {
  const hasOperations = shared.some(([first]) => first!.feature.kind === 'operation');
  return idOf('new-superclass', [...namesOf(children), hasOperations ? '()' : '']);
}

export function newSuperclass(sharing: Sharing, evidence: Evidence, namer: Namer, score: number): Suggestion {
  const { children, shared } = sharing;
  const features = sharedFeatures(sharing, evidence);
  const names = namer.namesFor(sharing);
  const common = shared.length ? `share ${featureList(unified(features))}` : 'have no identical feature';
  return {
    id: superclassId(sharing),
    kind: 'new-superclass',
    message: `${classList(children)} ${common}.${caveats(features)} Extract superclass ${names[0]}?`,
    span: placeOf(children[0]!),
    score,
    shown: true,
    step: 1,
    duplicatesRemoved: shared.length * (children.length - 1),
    names,
    classes: children,
    features,
  };
}

/** The class whose subclasses are exactly these, and which can hold what they share. */
function parentToPullUpTo({ children, shared }: Sharing, { hierarchy }: Evidence): Classifier | undefined {
  const hasState = shared.some(([first]) => first!.feature.kind !== 'operation');
  const parents = hierarchy.parents(children[0]!).filter((parent) => {
    if (!shared.length || hierarchy.children(parent).length !== children.length) return false;
    if (parent.kind === 'interface' && hasState && children.some(({ kind }) => kind !== 'interface')) return false;
    return children.every((child) => hierarchy.parents(child).includes(parent));
  });
  const isInterface = ({ kind }: Classifier): number => +(kind === 'interface');
  return parents.sort((a, b) => isInterface(a) - isInterface(b) || compareText(a.name, b.name))[0];
}

function pullUp(superclass: Suggestion, target: Classifier): Suggestion {
  const { features, classes } = superclass;
  const moved = unified(features);
  const subject =
    classes.length === 2
      ? `Both subclasses of ${classLabel(target)}`
      : `All ${classes.length} subclasses of ${classLabel(target)}`;
  return {
    ...superclass,
    id: idOf('pull-up', [target.name, ...moved.map(({ name }) => `.${name}`)]),
    kind: 'pull-up',
    message: `${subject} declare ${featureList(moved)}.${caveats(features)} Pull ${moved.length > 1 ? 'them' : 'it'} up?`,
    span: placeOf(target),
    names: [],
    target,
  };
}

/** What to suggest for a candidate. A new class stays on the full list as the alternative to a pull-up. */
export function suggestionsFor(ranked: Ranked, { evidence, namer, threshold }: Study): Suggestion[] {
  const superclass = newSuperclass(ranked, evidence, namer, ranked.score);
  const savesSomething = ranked.signals.bestFeature > 0;
  const target = parentToPullUpTo(ranked, evidence);
  if (!target) return [{ ...superclass, shown: savesSomething && ranked.score >= threshold }];
  const score = savesSomething ? Math.max(ranked.score, PULL_UP_SCORE) : ranked.score;
  return [
    { ...pullUp(superclass, target), score, shown: savesSomething && score >= threshold },
    { ...superclass, shown: false },
  ];
}
