import { isAbsolute, posix, relative, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import picomatch from 'picomatch';
import { reportCsv } from '../../formats/trace/csv';
import { reportHtml } from '../../formats/trace/html';
import { reportJson } from '../../formats/trace/json';
import type { Report } from '../../formats/trace/report';
import { type TraceOptions, traceOptions } from '../../options/trace';
import { InputError } from '../../support/input-error';
import { evaluate } from '../../trace/gold';
import { idOf } from '../../trace/link';
import { pathOf, relativePath } from '../../workspace/disk';
import { readGold } from '../../workspace/trace/gold-file';
import { type Trace, TraceProject } from '../../workspace/trace/project';
import { addOptionFlags } from '../flags';
import { openWorkspace } from '../inputs';
import { printable, printNote, printPieces, reportError, shownPath, terminalMonitor, uriOf } from '../terminal';
import { reportText } from '../trace/text';

const WRITERS = { text: reportText, json: reportJson, csv: reportCsv, html: reportHtml };

type Flags = Partial<TraceOptions> & { format: keyof typeof WRITERS; linkedOnly?: boolean; root?: string };

/** Flags go by the working folder, and options by the workspace folder. */
function fromRoot(rootUri: string, entries: readonly string[]): string[] {
  const route = relativePath(rootUri, uriOf('.'));
  return entries.map((entry) => {
    const [mark, path] = entry.startsWith('!') ? ['!', entry.slice(1)] : ['', entry];
    return mark + (isAbsolute(path) ? relative(pathOf(rootUri), path) || '.' : posix.join(route, path));
  });
}

function checkFound({ matrix, options, skipped, unusable }: Trace): void {
  if (unusable[0]) throw new InputError(unusable[0].reason, { uri: unusable[0].uri });
  for (const { uri, reason } of skipped) printNote(printable(`${shownPath(uri)}: warning: Skipped. ${reason}`));
  if (!matrix.documents.length) {
    throw new InputError(`No process documents found in ${options.docs.join(', ')}. Name them with --docs.`);
  }
  if (!matrix.modules.length) throw new InputError(`No code found in ${options.code.join(', ')}. Name it with --code.`);
}

async function run(flags: Flags): Promise<void> {
  const start = picomatch.scan(flags.docs?.find((entry) => !entry.startsWith('!')) ?? '.').base || '.';
  const workspace = openWorkspace([start], flags, [traceOptions]);
  const rootUri = workspace.setup.folders[0]!.uri;
  const options = {
    ...workspace.options(traceOptions, rootUri),
    ...(flags.docs && { docs: fromRoot(rootUri, flags.docs) }),
    ...(flags.code && { code: fromRoot(rootUri, flags.code) }),
    ...(flags.gold && { gold: resolve(flags.gold) }),
  };
  const trace = await new TraceProject(workspace, rootUri).trace(options, terminalMonitor());
  checkFound(trace);
  if (trace.storeError) reportError(trace.storeError);
  const gold = readGold(workspace, rootUri, trace);
  for (const { line, message } of gold?.unmatched ?? [])
    printNote(printable(`${shownPath(gold!.uri)}:${line}: warning: ${message}`));

  const here = uriOf('.');
  const report: Report = {
    matrix: trace.matrix,
    method: options.method,
    language: trace.vocabulary.language,
    pairs: flags.linkedOnly ? 'linked' : 'scored',
    nameOf: ({ uri, part }) => idOf({ file: relativePath(here, uri), part }),
    skipped: trace.skipped,
    evaluation: gold && evaluate(trace.matrix, gold),
  };
  await printPieces(WRITERS[flags.format](report));
}

export function define(command: Command): void {
  command
    .description('Links process documents to the code that implements them, and lists what has no link.')
    .addOption(new Option('--format <format>', 'The form of the result.').choices(Object.keys(WRITERS)).default('text'))
    .option('--linked-only', 'In JSON and CSV, list the links and not every pair that has a score.')
    .option('--root <folder>', 'The folder of .classlift.json and the settings. (default: the project around --docs)');
  addOptionFlags(command, traceOptions)
    .addHelpText(
      'after',
      `
Examples:
  classlift trace
  classlift trace --docs requirements --code src --code '!src/generated'
  classlift trace --docs booking.bpmn --code model.puml --format html > trace.html
  classlift trace --docs docs --code src --method plsa --topics 5 --gold gold.csv`,
    )
    .action(run);
}
