import type { Command } from 'commander';
import type { Context } from '../../fca/context';
import { type BasisImplication, canonicalBasis } from '../../fca/implications/basis';
import { countOf } from '../../support/wording';
import { printJsonList } from '../json-lines';
import { onTaxonomy, type TaxonomyFlags, type TaxonomyInput } from '../taxonomy-command';
import { colors, printable, printPieces, terminalMonitor } from '../terminal';

const EXAMPLES = `
Examples:
  classlift implications instruments.cxt
  classlift implications survey.csv --format json`;

const WARNINGS = {
  supported: 'The basis is too large. These are all of its implications whose premise some object has.',
  partial: 'The basis is partial: the context has too many concepts or implications. Each of these belongs to it.',
};

const named = (context: Context, attributes: number[]): string[] =>
  attributes.map((attribute) => context.attributes[attribute]!);

function* textOf(context: Context, implications: BasisImplication[]): Iterable<string> {
  const listed = (attributes: number[]): string => printable(named(context, attributes).join(', '));
  const width = String(context.objectCount).length;
  const count = countOf(implications.length, 'implication');
  yield `${colors.bold(`${count}, each after the number of objects that have its premise`)}\n`;
  for (const { premise, conclusion, support } of implications) {
    const objects = colors.dim(String(support).padStart(width));
    const then = support > 0 ? listed(conclusion) : colors.dim('(no such object)');
    yield `${objects}  ${listed(premise) || '(anything)'} ${colors.cyan('=>')} ${then}\n`;
  }
}

async function run({ taxonomy: { context }, warn }: TaxonomyInput, { format }: TaxonomyFlags): Promise<void> {
  const { implications, coverage } = canonicalBasis(context, { monitor: terminalMonitor() });
  if (format === 'text') await printPieces(textOf(context, implications));
  else {
    await printJsonList(
      { complete: coverage === 'complete' },
      'implications',
      implications,
      ({ premise, conclusion, support }) => ({
        premise: named(context, premise),
        conclusion: named(context, conclusion),
        support,
      }),
    );
  }
  if (coverage !== 'complete') warn(WARNINGS[coverage]);
}

export function define(command: Command): void {
  command
    .description(
      'Prints the Duquenne-Guigues basis: the fewest implications from which all that hold in a context follow.',
    )
    .addHelpText('after', EXAMPLES);
  onTaxonomy(command, run);
}
