import type { Command } from 'commander';
import { canonicalBasis } from '../../fca/implications/basis';
import { countOf } from '../../support/wording';
import { printJsonList } from '../json-lines';
import { onTaxonomy, type TaxonomyFlags, type TaxonomyInput } from '../taxonomy-command';
import { colors, printResult, terminalMonitor } from '../terminal';

const EXAMPLES = `
Examples:
  classlift implications instruments.cxt
  classlift implications survey.csv --format json`;

async function run({ taxonomy: { context }, warn }: TaxonomyInput, { format }: TaxonomyFlags): Promise<void> {
  const { implications, complete } = canonicalBasis(context, { monitor: terminalMonitor() });
  const named = (attributes: number[]): string[] => attributes.map((attribute) => context.attributes[attribute]!);
  if (format === 'json') {
    await printJsonList({ complete }, 'implications', implications, ({ premise, conclusion, support }) => ({
      premise: named(premise),
      conclusion: named(conclusion),
      support,
    }));
  } else {
    printResult(
      colors.bold(
        `${countOf(implications.length, 'implication')}, each after the number of objects that have its premise`,
      ),
    );
    const width = String(context.objectCount).length;
    for (const { premise, conclusion, support } of implications) {
      const then = support > 0 ? named(conclusion).join(', ') : colors.dim('(no such object)');
      printResult(
        `${colors.dim(String(support).padStart(width))}  ${named(premise).join(', ') || '(anything)'} ${colors.cyan('=>')} ${then}`,
      );
    }
  }
  if (!complete)
    warn('The basis is partial: the context has too many concepts or implications. Each of these belongs to it.');
}

export function define(command: Command): void {
  command
    .description(
      'Prints the Duquenne-Guigues basis: the fewest implications from which all that hold in a context follow.',
    )
    .addHelpText('after', EXAMPLES);
  onTaxonomy(command, run);
}
