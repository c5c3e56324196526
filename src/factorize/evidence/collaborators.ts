import pluralize from 'pluralize';
import type { Classifier } from '../../model/class-model';
import { featureName, oppositeEnd } from '../../model/features';
import { unique } from '../../support/collections';
import { classWords } from './class-words';
import type { Evidence } from './evidence';
import type { Sharing } from './sharing';

/** Last words that place a class in a layer of an application. */
const LAYER = /^(?:dto|controller|repository|dao|ui)$/;
/** These may also name a thing of the domain, such as a `BookStore`, so they count only where no state is shared. */
const OFTEN_A_LAYER = /^(?:service|store|manager|facade)$/;

function spanLayers(classes: readonly Classifier[], shareState: boolean): boolean {
  const layerOf = (each: Classifier): string => {
    const last = classWords(each).slice(1).at(-1) ?? '';
    return LAYER.test(last) || (!shareState && OFTEN_A_LAYER.test(last)) ? last : '';
  };
  return unique(classes.map(layerOf)).length > 1;
}

/** Whether one points at another that offers more. A proxy has all of its subject's operations, and a composite a diamond. */
function forwardsCalls({ children, shared }: Sharing, evidence: Evidence): boolean {
  const offersMore = (each: Classifier): boolean =>
    evidence.declaredBy(each).filter(({ feature }) => feature.kind === 'operation').length > shared.length;
  const callees = new Set(children.filter(offersMore).map(({ name }) => name));
  return children.some((caller) =>
    evidence.hierarchy.ownFeatures(caller).some((feature) => {
      if (feature.kind !== 'role' || feature.element.class === caller.name) return false;
      const { navigable, aggregation } = oppositeEnd(feature.association, feature.element);
      return !navigable && !aggregation && callees.has(feature.element.class);
    }),
  );
}

/** `orderId` identifies an `Order`, and in any other class refers to one. */
function shareOnlyTheirKeys({ children, shared }: Sharing, { spelling }: Evidence): boolean {
  const names = shared.map(([first]) => spelling.name(featureName(first!.feature)));
  const isKey = (name: string): boolean =>
    name.endsWith('id') && children.some((each) => pluralize.singular(classWords(each).join('')) === name.slice(0, -2));
  return names.length > 0 && names.every(isKey);
}

/**
 * Whether classes repeat each other because they work together, not because they are of one kind: a transfer object
 * mirrors its entity, a controller passes calls on to a repository, and one table refers to another.
 */
export function areCollaborators(sharing: Sharing, evidence: Evidence): boolean {
  const { children, shared } = sharing;
  const shareState = shared.some(([first]) => first!.feature.kind !== 'operation');
  const seemSo =
    spanLayers(children, shareState) || (shareState ? shareOnlyTheirKeys : forwardsCalls)(sharing, evidence);
  return seemSo && evidence.hierarchy.nearestCommonAncestors(children).length === 0;
}
