import { spawnSync } from 'node:child_process';
import { dirname, relative, resolve, sep } from 'node:path';
import { InputError } from '../../support/input-error';
import { isInside, pathOf } from '../disk';

const MOST_OUTPUT_BYTES = 64 * 2 ** 20;

export interface Commit {
  hash: string;
  date: string;
  subject: string;
  /** Where the file then was, from the repository's root. */
  path: string;
}

function git(folder: string, ...args: string[]): { output?: Buffer; complaint: string } {
  // A partial clone would otherwise go to the network for old files.
  const env = { ...process.env, GIT_NO_LAZY_FETCH: '1', GIT_LITERAL_PATHSPECS: '1', LC_ALL: 'C' };
  const run = spawnSync('git', ['-C', folder, ...args], { env, maxBuffer: MOST_OUTPUT_BYTES, windowsHide: true });
  const code = (run.error as NodeJS.ErrnoException | undefined)?.code;
  if (code === 'ENOENT') throw new InputError('The history needs git, which is not on the PATH.');
  const complaint = run.error?.message ?? run.stderr.toString().split('\n')[0]!.replace('fatal: ', '');
  return { output: run.status === 0 ? run.stdout : undefined, complaint };
}

/** The git repository around one file. */
export class Repository {
  readonly root: string;
  private readonly path: string;

  constructor(private readonly uri: string) {
    const file = pathOf(uri);
    // The way up, and not git's own spelling of the root, which differs where a link leads to the workspace.
    const { output, complaint } = git(dirname(file), 'rev-parse', '--show-cdup');
    if (!output) {
      const isOutside = complaint.startsWith('not a git repository');
      throw new InputError(isOutside ? 'The file is not in a git repository.' : `git: ${complaint}`, { uri });
    }
    this.root = resolve(dirname(file), output.toString().trim());
    this.path = this.pathTo(file)!;
  }

  /** As git spells it; nothing for a file outside the repository. */
  pathTo(file: string): string | undefined {
    return isInside(this.root, file) ? relative(this.root, file).replaceAll(sep, '/') : undefined;
  }

  /** The latest commits that changed the file, under any of its names, newest first. */
  commits(most: number): Commit[] {
    if (!git(this.root, 'rev-parse', '--verify', 'HEAD').output) return [];
    // With -c, a merge is listed if it made a version that none of its parents has.
    const flags = ['--follow', '-c', '--name-only', '-z', '--no-show-signature', '--encoding=UTF-8', `-n${most}`];
    const { output, complaint } = git(this.root, 'log', ...flags, '--format=%x00%H %aI %s', '--', this.path);
    if (!output) throw new InputError(`git: ${complaint}`, { uri: this.uri });
    const entries = output.toString().matchAll(/\0([\da-f]{40,}) (\S+) ([^\0]*)\0[\0\n]?(?![\da-f]{40,} )([^\0]+)/g);
    return Array.from(entries, ([, hash, date, subject, path]) => ({ hash, date, subject, path }) as Commit);
  }

  /** Nothing if the commit has no such file. */
  bytesAt(hash: string, path: string): Buffer | undefined {
    return git(this.root, 'cat-file', 'blob', `${hash}:${path}`).output;
  }
}
