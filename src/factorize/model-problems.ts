import type { Classifier, Element } from '../model/class-model';
import type { Hierarchy } from '../model/hierarchy';
import { compareText } from '../support/collections';
import type { Problem, Span } from '../support/text';
import { listOf } from '../support/wording';
import { classLabel } from './labels';

/** The most ancestors and inherited features, over all classes. A chain of n classes has n²/2 ancestors. */
const MAX_INHERITED = 3_000_000;

const NOWHERE: Span = { uri: '', start: 0, end: 0 };

export const placeOf = ({ nameSpan, span }: Element): Span => nameSpan ?? span ?? NOWHERE;

const errorAt = (element: Element, message: string): Problem => ({
  severity: 'error',
  message,
  span: placeOf(element),
});

/** Why the model is too much to analyze, if it is. Finding out takes no longer than analyzing one at the limit. */
export function excessOf(hierarchy: Hierarchy): Problem | undefined {
  let inherited = 0;
  for (const each of hierarchy.model.classes) {
    for (const ancestor of hierarchy.ancestors(each)) inherited += 1 + hierarchy.ownFeatures(ancestor).length;
    if (inherited > MAX_INHERITED) {
      const limit = MAX_INHERITED.toLocaleString('en');
      return errorAt(
        each,
        `This model isn't analyzed: its classes have over ${limit} ancestors and inherited features.`,
      );
    }
  }
  return undefined;
}

/** A template may inherit from itself with other arguments, which diagrams made from code draw as a cycle. */
const isTemplate = ({ typeParameters, displayName }: Classifier): boolean =>
  Boolean(typeParameters ?? displayName?.endsWith('>'));

function cycles(hierarchy: Hierarchy): Problem[] {
  const cyclic = hierarchy.model.classes.filter((each) => hierarchy.inheritsFromItself(each) && !isTemplate(each));
  const unreported = new Set(cyclic.sort((a, b) => compareText(a.name, b.name)));
  const problems: Problem[] = [];
  for (const first of unreported) {
    const others = [...hierarchy.ancestors(first)].filter((each) => hierarchy.ancestors(each).has(first));
    for (const other of others) unreported.delete(other);
    const names = others.map(classLabel).sort();
    const through = names.length ? `, through ${listOf(names, 5)}` : '';
    // PlantUML draws it all the same, and the rest of the model can be analyzed.
    const message = `Inheritance cycle: ${classLabel(first)} inherits from itself${through}.`;
    problems.push({ severity: 'warning', message, span: placeOf(first) });
  }
  return problems;
}

/** What is wrong with the model itself, whatever its format. */
export function problemsOf(hierarchy: Hierarchy): Problem[] {
  const { classes, associations } = hierarchy.model;
  const problems: Problem[] = [];
  for (const each of classes) {
    for (const name of each.extends.concat(each.implements)) {
      if (hierarchy.classNamed(name)) continue;
      problems.push(errorAt(each, `Unknown parent: ${each.name} inherits from ${name}, which the model doesn't have.`));
    }
  }
  for (const association of associations) {
    for (const end of association.ends) {
      if (hierarchy.classNamed(end.class)) continue;
      const message = `Unknown class: this association ends at ${end.class}, which the model doesn't have.`;
      problems.push(errorAt(end.span ? end : association, message));
    }
  }
  return problems.concat(cycles(hierarchy));
}
