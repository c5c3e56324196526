import { isContextFile } from '../../../formats/contexts';
import type { Choices, ConceptAddress, Landmark, Scope } from '../../../protocol/lattice';
import type { Span } from '../../../support/text';
import { type AnalyzedDiagram, analyzeFile } from '../../../workspace/analysis';
import type { HandlerContext } from '../../worker/handler';
import { type Stage, stageOf } from './stage';

/** The diagram that passes the test, where the file is a model. */
function diagramWhere(
  scope: Scope,
  test: (each: AnalyzedDiagram) => boolean,
  context: HandlerContext,
): number | undefined {
  if (isContextFile(scope.uri)) return scope.diagram;
  const index = analyzeFile(context.workspace, scope.uri, context.monitor).diagrams.findIndex(test);
  return index < 0 ? scope.diagram : index;
}

function addressOf({ scope: { uri, diagram, context }, view, order }: Stage, concept: number): ConceptAddress | null {
  return order.has(concept) ? { scope: { uri, diagram, context }, key: view.facts(concept).key } : null;
}

function atOffset({ scope, look }: Choices, offset: number, context: HandlerContext): ConceptAddress | null {
  const holds = (span?: Span): boolean => span?.uri === scope.uri && span.start <= offset && offset <= span.end;
  const diagram = diagramWhere(scope, (each) => holds(each.diagram.span), context);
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

/** Filters and an early step could hide the concept, so the address undoes them if need be. */
function ofSuggestion({ scope, look }: Choices, id: string, context: HandlerContext): ConceptAddress | null {
  const diagram = diagramWhere(scope, ({ suggestions }) => suggestions.some((each) => each.id === id), context);
  const open = {
    look: { ...look, stability: undefined },
    scope: { ...scope, diagram, step: undefined, minSupport: 0 },
  };
  const subject = stageOf(open, context)?.source.subject;
  // A super-association also lies at the classes that it needs, but its own context comes later.
  const index = subject?.vocabularies.findLastIndex(({ proposals }) => proposals?.some((each) => each.id === id)) ?? -1;
  if (index < 0) return null;
  const stage = stageOf(
    { ...open, scope: { ...open.scope, context: subject!.family.contexts[index]!.name } },
    context,
  )!;
  const proposal = stage.view.vocabulary.proposals!.find((each) => each.id === id)!;
  const address = addressOf(stage, stage.view.conceptOfProposal(proposal));
  const step = scope.step === undefined ? {} : { step: stage.scope.step };
  return address && { ...address, scope: { ...address.scope, minSupport: 0, ...step } };
}

export function find(choices: Choices, at: Landmark, context: HandlerContext): ConceptAddress | null {
  if ('suggestion' in at) return ofSuggestion(choices, at.suggestion, context);
  context.workspace.read(choices.scope.uri);
  return atOffset(choices, context.workspace.positions(choices.scope.uri).offsetAt(at.position), context);
}
