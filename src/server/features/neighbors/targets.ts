import type { GraphSource } from '../../../neighbors/source';
import type { Position } from '../../../protocol/location';
import type { Member, Target, TargetChoice } from '../../../protocol/neighbors';
import { groupBy, unique } from '../../../support/collections';
import { InputError } from '../../../support/input-error';
import type { Span } from '../../../support/text';
import { type GraphView, readGraphs } from '../../../workspace/graphs';
import type { Workspace } from '../../../workspace/workspace';

const MOST_CHOICES = 50_000;

/** The views of each diagram, plainest first. An RDF file counts as one diagram. */
function viewsByDiagram(workspace: Workspace, uri: string): GraphView[][] {
  const views = readGraphs(workspace, uri);
  return unique(views.map(({ diagram }) => diagram)).map((diagram) => views.filter((view) => view.diagram === diagram));
}

/** Where each node is named or, for a class, declared with its body. */
function placesIn({ source, diagram }: GraphView): { node: string; span?: Span }[] {
  return [
    ...source().mentions(),
    ...(diagram?.mentions().map((mention) => ({ node: mention.class, span: mention.span })) ?? []),
    ...(diagram?.model.classes.map(({ name, span }) => ({ node: name, span })) ?? []),
  ];
}

export function targetChoices(workspace: Workspace, uri: string, position?: Position): TargetChoice[] {
  const fullest = viewsByDiagram(workspace, uri).map((views) => views.at(-1)!);
  const choice = (diagram: number, id: string): TargetChoice => {
    const { vocabulary, sortOf } = fullest[diagram]!.source();
    return { target: { uri, diagram, id }, name: vocabulary.name(id), sort: sortOf(id) };
  };
  if (position) {
    const offset = workspace.positions(uri).offsetAt(position);
    const [innermost] = fullest
      .flatMap((view, diagram) =>
        placesIn(view).flatMap(({ node, span }) => {
          const isHere = span?.uri === uri && span.start <= offset && offset <= span.end;
          return isHere && view.source().graph.nodes.includes(node)
            ? { diagram, node, length: span.end - span.start }
            : [];
        }),
      )
      .sort((a, b) => a.length - b.length);
    if (innermost) return [choice(innermost.diagram, innermost.node)];
  }
  return fullest
    .flatMap((view, diagram) => view.source().graph.nodes.map((id) => choice(diagram, id)))
    .filter(({ sort }) => sort !== 'literal')
    .sort((a, b) => Number(a.sort === 'association') - Number(b.sort === 'association'))
    .slice(0, MOST_CHOICES);
}

export function resolveTarget(workspace: Workspace, { uri, diagram, id }: Target): { view: GraphView; node: number } {
  const view = viewsByDiagram(workspace, uri)[diagram]?.find(({ source }) => source().graph.nodes.includes(id));
  if (!view) throw new InputError(`${id} is no longer in this file.`);
  return { view, node: view.source().graph.nodes.indexOf(id) };
}

/** Gives a node its name, and the place of its first declaration or else of its first mention. */
export function memberMaker(
  workspace: Workspace,
  { graph, vocabulary, mentions }: GraphSource,
): (node: number) => Member {
  const byNode = groupBy(mentions(), ({ node }) => node);
  return (node) => {
    const id = graph.nodes[node]!;
    const own = byNode.get(id) ?? [];
    const mention = own.find(({ declares }) => declares) ?? own[0];
    return { id, name: vocabulary.name(id), location: mention && workspace.locate(mention.span) };
  };
}
