import { pairsOf } from '../../trace/matrix';
import type { Report } from './report';

export function* reportJson({
  matrix,
  method,
  language,
  pairs,
  nameOf,
  skipped,
  evaluation,
}: Report): Iterable<string> {
  const [documents, modules] = [matrix.documents.map(nameOf), matrix.modules.map(nameOf)];
  const { topics } = matrix.space;
  const byName = <Row>(names: string[], rows: Row[]): object =>
    Object.fromEntries(names.map((name, i) => [name, rows[i]]));
  const head = {
    method,
    language,
    threshold: matrix.threshold,
    skipped: skipped.map((file) => ({ file: nameOf(file), reason: file.reason })),
    broken: matrix.broken,
    evaluation: evaluation && { ...evaluation, byDocument: byName(documents, evaluation.byDocument) },
    topics: topics && {
      ...topics,
      documents: byName(documents, topics.documents),
      modules: byName(modules, topics.modules),
    },
  };
  yield `${JSON.stringify(head).slice(0, -1)},"links":[`;
  // Each name is quoted once, for there may be millions of links.
  const moduleFields = modules.map((module) => `"module":${JSON.stringify(module)}`);
  let separator = '\n';
  for (const [row, document] of documents.entries()) {
    const documentField = `"document":${JSON.stringify(document)}`;
    const links = pairsOf(matrix, row, pairs).map(({ module, score, linked, decision }) => {
      const verdict = `"linked":${linked}${decision ? `,"decision":"${decision}"` : ''}`;
      return `{${documentField},${moduleFields[module]},"score":${score.toPrecision(7)},${verdict}}`;
    });
    if (!links.length) continue;
    yield separator + links.join(',\n');
    separator = ',\n';
  }
  yield '\n]}\n';
}
