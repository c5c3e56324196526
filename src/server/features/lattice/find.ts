import { NONE } from '../../../fca/sets/sorted';
import { isContextFile } from '../../../formats/contexts';
import type { Choices, ConceptAddress, Landmark, Scope } from '../../../protocol/lattice';
import type { Cursor } from '../../../protocol/location';
import { covers, type Span } from '../../../support/text';
import { analyzeFile } from '../../../workspace/analysis';
import { readModels } from '../../../workspace/models';
import type { HandlerContext } from '../../worker/handler';
import { type Stage, stageOf } from './stage';

function addressOf({ scope: { uri, diagram, context }, view, order }: Stage, concept: number): ConceptAddress | null {
  return order.has(concept) ? { scope: { uri, diagram, context }, key: view.facts(concept).key } : null;
}

function atCursor(
  { scope, look }: Choices,
  { file, position }: Cursor,
  context: HandlerContext,
): ConceptAddress | null {
  context.workspace.read(file);
  const offset = context.workspace.positions(file).offsetAt(position);
  const holds = (span?: Span): boolean => covers(span, file, offset);
  const diagrams = isContextFile(scope.uri) ? [] : readModels(context.workspace, scope.uri).diagrams;
  const entered = diagrams.findIndex(({ span }) => holds(span));
  const diagram = entered === NONE ? scope.diagram : entered;
  const stage = stageOf({ look, scope: { ...scope, diagram } }, context);
  if (!stage) return null;
  const { structure, vocabulary } = stage.view;
  // In formats that nest, the innermost declaration counts.
  const [object] = [...Array(structure.context.objectCount).keys()]
    .filter((each) => holds(vocabulary.objectRegion(each)))
    .sort((a, b) => vocabulary.objectRegion(b)!.start - vocabulary.objectRegion(a)!.start);
  if (object !== undefined) return addressOf(stage, structure.objectConcept(object));
  const { attributeCount } = stage.source.subject.family.contexts[stage.view.context]!;
  const attribute = [...Array(attributeCount).keys()].find((each) => holds(vocabulary.attributeSpan(each)));
  return attribute === undefined ? null : addressOf(stage, structure.attributeConcept(attribute));
}

/** The address undoes whatever choice would hide the suggestion's concept. */
function ofSuggestion({ scope, look }: Choices, id: string, context: HandlerContext): ConceptAddress | null {
  const { diagrams } = analyzeFile(context.workspace, scope.uri, context.monitor);
  const diagram = diagrams.findIndex(({ suggestions }) => suggestions.some((each) => each.id === id));
  const suggestion = diagrams[diagram]?.suggestions.find((each) => each.id === id);
  if (!suggestion) return null;
  const needs: Scope = {
    uri: scope.uri,
    diagram,
    context: suggestion.associations ? 'associations' : 'classes',
    minSupport: 0,
  };
  if (!suggestion.shown) needs.alsoShown = id;
  const stageWith = (more: Partial<Scope>): Stage =>
    stageOf(
      { look: { ...look, stability: undefined }, scope: { ...scope, step: undefined, ...Object.assign(needs, more) } },
      context,
    )!;
  let stage = stageWith({});
  if (scope.step !== undefined) needs.step = stage.scope.step;
  const { objects } = stage.view.vocabulary.proposals!.find((each) => each.id === id)!;
  if (stage.view.conceptAbove(objects) === NONE) stage = stageWith({ structure: 'essentials' });
  const address = addressOf(stage, stage.view.conceptAbove(objects));
  return address && { scope: needs, key: address.key };
}

export function find(choices: Choices, at: Landmark, context: HandlerContext): ConceptAddress | null {
  return 'suggestion' in at ? ofSuggestion(choices, at.suggestion, context) : atCursor(choices, at, context);
}
