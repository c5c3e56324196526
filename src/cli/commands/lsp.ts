import type { Command } from 'commander';

export function define(command: Command): void {
  command.description('Runs the language server.');
}
