#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { reportError } from './terminal';

interface CommandModule {
  define(command: Command): void;
}

const COMMANDS: Record<string, string> = {
  check: 'list the abstractions that class models lack',
  fix: 'apply suggestions, as a diff or in place',
  dismiss: 'dismiss suggestions, list the dismissed, or restore them',
  model: 'print a class model as JSON, or convert it',
  history: 'measure each git version of a model',
  lattice: 'build the concepts of a model, a context or a family',
  stability: 'rate how well a taxonomy tells its objects apart',
  implications: 'print the Duquenne-Guigues basis of a context',
  neighbors: 'find what is most like a class or an RDF resource',
  trace: 'link process documents to code',
  lsp: 'run the language server, for other editors',
};

const program = new Command('classlift')
  .description('Finds the abstractions that a class model lacks, by Relational Concept Analysis.')
  .version(version)
  .addHelpText('after', '\nExamples:\n  classlift check docs/\n  classlift fix shop.puml --all --write')
  .exitOverride();

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  for (const [name, summary] of Object.entries(COMMANDS)) {
    const command = program.command(name).summary(summary);
    if (process.argv.slice(2, 4).includes(name)) {
      ((await import(`./commands/${name}.ts`)) as CommandModule).define(command);
    }
  }
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && 2;
  else reportError(error);
}
