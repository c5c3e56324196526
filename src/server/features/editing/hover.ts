import { type Hover, MarkupKind } from 'vscode-languageserver';
import { factsOf } from '../../../factorize/fixes/context';
import { classLabel } from '../../../factorize/labels';
import type { Classifier } from '../../../model/class-model';
import type { Occurrence } from '../../../model/features';
import type { Hierarchy } from '../../../model/hierarchy';
import type { Workspace } from '../../../workspace/workspace';
import type { AtPosition } from '../../requests';
import { classAt } from './lookup';
import { signatureOf } from './signature';

const MOST_LINES = 80;

/** An alias says little, so a class that has one goes by the name that the diagram shows. */
function shownName(name: string, hierarchy: Hierarchy): string {
  const classifier = hierarchy.classNamed(name);
  return classifier?.displayName ? `"${classLabel(classifier)}"` : name;
}

function featureLine(feature: Occurrence, hierarchy: Hierarchy): string[] {
  if (feature.kind !== 'role') return [`  ${feature.element.name}${signatureOf(feature.element)}`];
  const { role, class: type, multiplicity, navigable } = feature.element;
  return navigable
    ? [`  ${role ? `${role} ` : ''}→ ${shownName(type, hierarchy)}${multiplicity ? ` [${multiplicity}]` : ''}`]
    : [];
}

function describe(classifier: Classifier, hierarchy: Hierarchy): string[] {
  const featuresOf = (owner: Classifier): string[] =>
    hierarchy.ownFeatures(owner).flatMap((each) => featureLine(each, hierarchy));
  const parents = (['extends', 'implements'] as const).map((relation) =>
    classifier[relation].length
      ? ` ${relation} ${classifier[relation].map((each) => shownName(each, hierarchy)).join(', ')}`
      : '',
  );
  const inherited = [...hierarchy.ancestors(classifier)].flatMap((ancestor) => {
    const lines = featuresOf(ancestor);
    return lines.length ? [`  ' from ${shownName(ancestor.name, hierarchy)}`, ...lines] : [];
  });
  const literals = classifier.literals.map((literal) => `  ${literal}`);
  const heading = `${classifier.kind} ${shownName(classifier.name, hierarchy)}${parents.join('')}`;
  const body = [...literals, ...featuresOf(classifier), ...inherited];
  if (body.length > MOST_LINES + 1) body.splice(MOST_LINES, Infinity, `  ' and ${body.length - MOST_LINES} more lines`);
  return body.length ? [`${heading} {`, ...body, '}'] : [heading];
}

export function hoverAt(workspace: Workspace, at: AtPosition): Hover | null {
  const found = classAt(workspace, at);
  if (!found) return null;
  const text = describe(found.classifier, factsOf(found.diagram.model).hierarchy).join('\n');
  // A fence longer than any run of backticks in the names keeps them text.
  const fence = '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
  return {
    contents: { kind: MarkupKind.Markdown, value: `${fence}plantuml\n${text}\n${fence}` },
    range: workspace.locate(found.mention.span).range,
  };
}
