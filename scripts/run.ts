import { spawnSync, type SpawnSyncOptions } from 'node:child_process';

/** Runs a program in view of the user, and throws if it fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  // On Windows, npm and code are batch files.
  const shell = process.platform === 'win32' && program !== process.execPath;
  const quoted = (word: string): string => (shell && /[^\w.:=/\\-]/.test(word) ? `"${word}"` : word);
  const { status, error } = spawnSync(quoted(program), args.map(quoted), { stdio: 'inherit', shell, ...options });
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(' ')} failed.`);
}
