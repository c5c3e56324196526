import { type Command, Option } from 'commander';
import { parameterizationName, type Version } from '../../factorize/metrics';
import { analysisOptions } from '../../options/analysis';
import { COLUMNS, dayOf, revisionLabel, toCsv } from '../../protocol/history-table';
import { groupBy } from '../../support/collections';
import { countOf } from '../../support/wording';
import { DEFAULT_VERSIONS, measureVersions } from '../../workspace/history/versions';
import { addOptionFlags, parserFor } from '../flags';
import { addWorkspaceFlags, openWorkspace } from '../inputs';
import { colors, printNote, printResult, terminalMonitor, uriOf } from '../terminal';

const GAP = '  ';
const LONGEST_SUBJECT = 40;
const SHORT_LABELS: Record<string, string> = { attributes: 'attrs', operations: 'ops', associations: 'assocs' };
const EXAMPLES = `
A new concept is an abstraction that the model lacks; a merged one holds elements with the same description.

Examples:
  classlift history docs/shop.puml
  classlift history docs/shop.puml --no-navigability --unnamed-roles --format csv > noNav-Undef.csv`;

interface Flags {
  format: 'text' | 'csv' | 'json';
  last?: number;
}

function table(versions: Version[]): string {
  const blocks = [...groupBy(COLUMNS, ({ group }) => group)].map(([group, columns]) => {
    const cells = columns.map((column) => {
      const texts = [
        SHORT_LABELS[column.label] ?? column.label.replace('step ', '@'),
        ...versions.map((each) => String(column.valueOf(each) ?? '-')),
      ];
      const width = texts.reduce((most, text) => Math.max(most, text.length), 0);
      return texts.map((text) => text.padStart(width));
    });
    const rows = cells[0]!.map((_, row) => cells.map((column) => column[row]).join(GAP));
    const [first = '', second = ''] = group.replace('associations', 'assocs').split(' ').reverse();
    const lines = [second, first, ...rows];
    const width = Math.max(first.length, second.length, rows[0]!.length);
    return lines.map((line) => line.padStart(width));
  });
  const revisions = ['', '', 'commit', ...versions.map((each) => `${revisionLabel(each)} ${dayOf(each)}`)];
  const width = revisions.reduce((most, text) => Math.max(most, text.length), 0);
  return revisions
    .map((revision, row) => {
      const line = [revision.padEnd(width), ...blocks.map((block) => block[row])].join(`${GAP} `);
      // A commit message can hold escape sequences, which a terminal would obey.
      const subject = versions[row - 3]?.subject.replace(/\p{Cc}/gu, ' ').slice(0, LONGEST_SUBJECT);
      return subject === undefined ? colors.bold(line.trimEnd()) : `${line}${GAP} ${colors.dim(subject)}`;
    })
    .join('\n');
}

function run(file: string, flags: Flags): void {
  const uri = uriOf(file);
  const workspace = openWorkspace([file], flags, [analysisOptions]);
  const options = workspace.options(analysisOptions, uri);
  const { versions, truncated } = measureVersions(workspace, uri, options, terminalMonitor(), flags.last);
  const parameterization = parameterizationName(options);
  const { structure } = options;
  if (flags.format === 'json') {
    printResult(JSON.stringify({ file, parameterization, structure, truncated, versions }, undefined, 2));
  } else if (flags.format === 'csv') printResult(toCsv(versions));
  else {
    const title = `${file}: ${countOf(versions.length, 'version')}, ${parameterization}; concepts at steps 1 and 6`;
    printResult(`${title}\n\n${table(versions)}`);
    for (const each of versions) if (each.problem) printNote(`${revisionLabel(each)}: warning: ${each.problem}`);
  }
  if (truncated && !flags.last) printNote(`Only the last ${DEFAULT_VERSIONS} commits are measured; --last takes more.`);
}

export function define(command: Command): void {
  const description = `Measure only this many of the latest commits. (default: ${DEFAULT_VERSIONS})`;
  command
    .description('Counts the elements and the new and merged concepts of each git version of a model.')
    .argument('<file>', 'A class model in a git repository.')
    .addOption(
      new Option('--format <format>', 'How to print the counts.').choices(['text', 'csv', 'json']).default('text'),
    )
    .option(
      '--last <n>',
      description,
      parserFor({ type: 'integer', minimum: 1, default: DEFAULT_VERSIONS, description }),
    )
    .addHelpText('after', EXAMPLES)
    .action(run);
  addOptionFlags(command, analysisOptions, ['steps', 'sensitivity', 'multipleInheritance']);
  addWorkspaceFlags(command);
}
