import type { ConceptView } from '../../../diagram/concepts/concept-view';
import { icebergOrder, inducedOrder, type Order } from '../../../diagram/concepts/order';
import { buildStructure } from '../../../fca/build';
import type { Bounds } from '../../../fca/stability/bounds';
import { Stability } from '../../../fca/stability/stability';
import type { Choices, Scope, StabilityIndex } from '../../../protocol/lattice';
import { getOrCreate } from '../../../support/collections';
import type { Monitor } from '../../../support/monitor';
import { RecentCache } from '../../../support/recent-cache';
import { countOf } from '../../../support/wording';
import type { HandlerContext } from '../../worker/handler';
import { atlasOf, CONCEPT_BUDGET, type Source, sourceOf } from './source';

/** The stability filter keeps at most this many concepts, the most stable, since it orders them anew. */
const MOST_FILTERED = 5000;

/** The concepts that the user's choices come to. */
export interface Stage {
  source: Source;
  scope: Required<Scope>;
  view: ConceptView;
  order: Order;
  stabilityOf?(concept: number): Bounds;
  warnings: string[];
}

/** What has been derived from a view, for as long as that is in use. */
class Derived {
  tree?: ConceptView;
  stability?: Stability;
  readonly bounds = new Map<number, Record<StabilityIndex, Bounds>>();
  readonly orders = new RecentCache<string, { order: Order; isCut: boolean }>(4);
}

const derivations = new WeakMap<ConceptView, Derived>();
const derived = (view: ConceptView): Derived =>
  derivations.get(view) ?? derivations.set(view, new Derived()).get(view)!;

function treeOf(view: ConceptView, monitor: Monitor): ConceptView {
  if (view.structure.kind === 'tree') return view;
  const { context } = view.structure;
  return (derived(view).tree ??= view.atlas.viewOf(
    buildStructure(context, 'tree', { budget: CONCEPT_BUDGET.family, monitor }),
    view.context,
    view.step,
  ));
}

function stabilityIn(view: ConceptView, index: StabilityIndex, monitor: Monitor): (concept: number) => Bounds {
  const { structure } = view;
  monitor.progress('Computing stability');
  const budget = CONCEPT_BUDGET.context;
  const stability = (derived(view).stability ??= new Stability(structure.context, { budget, monitor }));
  const { exact } = stability;
  // The whole lattice is numbered alike each time it is built, which spares looking each concept up.
  if (exact && structure.kind === 'lattice' && structure.minSupport === 0) {
    return (concept) => ({ low: exact[index][concept]!, high: exact[index][concept]! });
  }
  return (concept) => getOrCreate(derived(view).bounds, concept, () => stability.of(structure.extent(concept)))[index];
}

/** A concept whose bounds leave it open whether it is stable enough is kept. */
function stableOnes(
  { concepts }: Order,
  stabilityOf: (concept: number) => Bounds,
  least: number,
  monitor: Monitor,
): number[] {
  const stable = concepts.filter((concept, done) => {
    monitor.checkpoint();
    monitor.progress('Computing stability', done / concepts.length);
    return stabilityOf(concept).high >= least;
  });
  return [...stable].sort((a, b) => stabilityOf(b).low - stabilityOf(a).low);
}

/** Undefined for a file that holds nothing to draw. Choices that the file no longer allows fall back to its defaults. */
export function stageOf({ scope, look }: Choices, context: HandlerContext): Stage | undefined {
  const { monitor } = context;
  const source = sourceOf(scope, context);
  if (!source) return undefined;
  const { structure = source.defaults.structure, minSupport = 0 } = scope;
  const { contexts, relations } = source.subject.family;
  const atlas = atlasOf(
    source,
    look.form === 'tree' && relations.length === 0 ? 'tree' : structure,
    minSupport,
    monitor,
  );
  const index = Math.max(
    0,
    contexts.findIndex(({ name }) => name === scope.context),
  );
  const step = Math.min(scope.step ?? Infinity, atlas.rca.steps);
  const view = look.form === 'tree' ? treeOf(atlas.view(index, step), monitor) : atlas.view(index, step);
  monitor.progress('Ordering concepts');
  view.structure.order(monitor);

  const stabilityOf = look.stability && stabilityIn(view, look.stability, monitor);
  const least = stabilityOf && look.form === 'lattice' ? look.minStability : 0;
  const filters = `${minSupport} ${least && look.stability} ${least}`;
  const filter = (): { order: Order; isCut: boolean } => {
    const order = icebergOrder(view.structure, minSupport);
    if (!least) return { order, isCut: false };
    const stable = stableOnes(order, stabilityOf!, least, monitor);
    return {
      order: inducedOrder(view.structure, stable.slice(0, MOST_FILTERED), monitor),
      isCut: stable.length > MOST_FILTERED,
    };
  };
  const { order, isCut } = derived(view).orders.get(filters) ?? derived(view).orders.set(filters, filter());

  const { noun } = view.vocabulary;
  const warnings = [
    ...source.warnings,
    !view.structure.complete && view.structure.minSupport > minSupport
      ? `There are too many concepts to compute. These are all that have at least ${countOf(view.structure.minSupport, noun.one, noun.many)}.`
      : '',
    !atlas.rca.complete && view.structure.complete
      ? `There are too many concepts to go past step ${atlas.rca.steps}. The AOC-poset has fewer than the full lattice.`
      : '',
    isCut ? `Only the ${countOf(MOST_FILTERED, 'most stable concept')} are kept. Raise the least stability.` : '',
  ];
  const settled = {
    uri: scope.uri,
    diagram: source.diagram,
    context: contexts[index]!.name,
    structure,
    step,
    minSupport,
  };
  return { source, scope: settled, view, order, stabilityOf, warnings: warnings.filter(Boolean) };
}
