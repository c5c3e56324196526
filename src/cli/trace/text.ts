import type { Report } from '../../formats/trace/report';
import { summaryOf } from '../../formats/trace/summary';
import { groupBy } from '../../support/collections';
import { describeLoss, type End } from '../../trace/link';
import { gapsOf, linksOf } from '../../trace/matrix';
import { colors, printable, shownPath } from '../terminal';

const MOST_GAPS_LISTED = 30;
const TERMS_PER_TOPIC = 8;

function labelOf({ title, part, uri, line }: End): string {
  return printable(part ? `${title}  ` : '') + colors.cyan(printable(shownPath(uri)) + (part ? `:${line + 1}` : ''));
}

const sectionOf = (heading: string, lines: string[]): string =>
  lines.length ? `${colors.bold(heading)}\n${lines.map((line) => `  ${line}\n`).join('')}\n` : '';

function gapSection(heading: string, ends: End[]): string {
  const more = ends.length - MOST_GAPS_LISTED;
  const rest = more > 0 ? [`and ${more} more, which --format html lists`] : [];
  return sectionOf(heading, [...ends.slice(0, MOST_GAPS_LISTED).map(labelOf), ...rest]);
}

const sharesText = (mixture: number[]): string =>
  mixture.flatMap((share, topic) => (share < 0.005 ? [] : `${topic}: ${share.toFixed(2)}`)).join(', ');

function* topicSections({ matrix: { space, documents, modules } }: Report): Iterable<string> {
  if (!space.topics) return;
  const mixtures = [...space.topics.documents, ...space.topics.modules];
  yield sectionOf(
    'Topics of each document and module, P(z|d)',
    [...documents, ...modules].map(({ title }, place) => `${printable(title)}  ${sharesText(mixtures[place]!)}`),
  );
  yield sectionOf(
    'Terms of each topic, P(w|z)',
    space.topics.terms.map((terms, topic) => {
      const likeliest = terms
        .slice(0, TERMS_PER_TOPIC)
        .map(({ word, probability }) => `${word} ${probability.toFixed(2)}`);
      return `${topic}: ${likeliest.join(', ')}`;
    }),
  );
}

export function* reportText(report: Report): Iterable<string> {
  const { matrix, evaluation } = report;
  const links = linksOf(matrix);
  for (const [document, ofDocument] of groupBy(links, (link) => link.document)) {
    const lines = ofDocument.map(({ module, score, decision }) => {
      return `${score.toFixed(2)}  ${labelOf(matrix.modules[module]!)}${decision ? colors.green('  confirmed') : ''}`;
    });
    const accuracy = evaluation?.byDocument[document];
    const tally =
      accuracy && `${accuracy.relevant} relevant, ${accuracy.retrieved} retrieved, ${accuracy.correct} both`;
    yield sectionOf(labelOf(matrix.documents[document]!), tally ? [...lines, colors.dim(tally)] : lines);
  }
  const gaps = gapsOf(matrix, links);
  yield gapSection('Processes with no code', gaps.documents);
  yield gapSection('Code with no process', gaps.modules);
  yield sectionOf(
    'Broken links',
    matrix.broken.map((link) => `${printable(`${link.document} → ${link.module}`)}: ${colors.red(describeLoss(link))}`),
  );
  yield* topicSections(report);
  yield `${summaryOf(report, links.length).join('\n')}\n`;
}
