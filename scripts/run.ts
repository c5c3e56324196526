import { spawnSync, type SpawnSyncOptions } from 'node:child_process';

/** Runs a program in view of the user, and throws if it fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  // On Windows, npm and code are batch files.
  const shell = process.platform === 'win32' && program !== process.execPath;
  const words = shell
    ? [program, ...args].map((word) => (word.includes(' ') ? `"${word}"` : word))
    : [program, ...args];
  const { status, error } = spawnSync(words[0]!, words.slice(1), { stdio: 'inherit', shell, ...options });
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(' ')} failed.`);
}
