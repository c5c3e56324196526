import { execFileSync } from 'node:child_process';
import { type Files, writeFiles } from './scratch';

export function git(folder: string, ...args: string[]) {
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false', 'core.autocrlf=false'];
  execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd: folder, stdio: 'ignore' });
}

export function commit(folder: string, subject: string, files: Files = {}) {
  writeFiles(folder, files);
  git(folder, 'add', '--all');
  git(folder, 'commit', '--message', subject);
}
