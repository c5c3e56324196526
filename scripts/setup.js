// Installs the dependencies unless they are already those of package-lock.json. Plain JavaScript, as it runs first.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesOf = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});
const installed = packagesOf('node_modules/.package-lock.json');
const isMet = ([path, { version, optional }]) => !path || optional || installed[path]?.version === version;

if (!Object.entries(packagesOf('package-lock.json')).every(isMet)) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
