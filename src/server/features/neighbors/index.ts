import { nearestGroups, type NeighborGroup, partialNote, type Search, searchAround } from '../../../neighbors/search';
import type { GraphSource } from '../../../neighbors/source';
import { toSparql } from '../../../neighbors/sparql';
import { analysisOptions } from '../../../options/analysis';
import { neighborOptions } from '../../../options/neighbors';
import { type Member, similarityRequest, sparqlRequest, targetsRequest } from '../../../protocol/neighbors';
import { InputError } from '../../../support/input-error';
import { RecentCache } from '../../../support/recent-cache';
import type { Span } from '../../../support/text';
import type { Workspace } from '../../../workspace/workspace';
import { handle } from '../../worker/handler';
import { extractionTest, innerGroups } from './groups';
import { resolveTarget, targetChoices } from './targets';

const MOST_GROUPS = 200;
const MOST_MEMBERS = 200;
const SEARCHES_KEPT = 2;

/** Patterns can be long, so each is written out only when it is asked for. */
const searches = new RecentCache<number, { search: Search; groups: NeighborGroup[] }>(SEARCHES_KEPT);
let lastSearch = 0;

function memberMaker(workspace: Workspace, { graph, vocabulary, mentions }: GraphSource): (node: number) => Member {
  const spans = new Map<string, Span>();
  // The first declaration, or else the first mention, is set last.
  for (const { node, span } of mentions()
    .toReversed()
    .sort((a, b) => Number(a.declares) - Number(b.declares)))
    spans.set(node, span);
  return (node) => {
    const id = graph.nodes[node]!;
    const span = spans.get(id);
    return { id, name: vocabulary.name(id), location: span && workspace.locate(span) };
  };
}

export const handlers = [
  handle(targetsRequest, ({ uri, position }, { workspace }) => targetChoices(workspace, uri, position)),

  handle(similarityRequest, ({ target, depth }, { workspace, monitor }) => {
    const { view, node } = resolveTarget(workspace, target);
    const source = view.source();
    const options = { ...workspace.options(neighborOptions, target.uri), ...(depth !== undefined && { depth }) };
    const search = searchAround(source, [node], options, monitor);
    const { groups, count } = nearestGroups(search, MOST_GROUPS);
    searches.set(++lastSearch, { search, groups });
    const memberFor = memberMaker(workspace, source);
    const inner = innerGroups(groups);
    const canExtract =
      view.diagram && extractionTest(view.diagram.model, workspace.options(analysisOptions, target.uri));
    return {
      search: lastSearch,
      target: memberFor(node),
      candidates: search.candidates.length,
      depth: options.depth,
      groupCount: count,
      partial: partialNote(search.found),
      groups: groups.map(({ concept: { extension }, members, shares }, index) => {
        const classes =
          canExtract && extension.map((candidate) => source.graph.nodes[search.candidates.at(candidate)![0]!]!);
        return {
          distance: extension.length,
          members: members.slice(0, MOST_MEMBERS).map(([member]) => memberFor(member!)),
          memberCount: members.length,
          shares,
          inner: inner[index]!,
          extractable: classes && canExtract(classes) ? classes : undefined,
        };
      }),
    };
  }),

  handle(sparqlRequest, ({ search, group }) => {
    const kept = searches.get(search);
    if (!kept) throw new InputError('This result is out of date. Search again.');
    return toSparql(kept.search.source, kept.groups[group]!.concept.intension, 1);
  }),
];
