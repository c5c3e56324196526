import { resolve } from 'node:path';
import { createVSIX } from '@vscode/vsce';

/** Packs what `npm run build` wrote, and gives the path of the file. */
export async function packageExtension(path: string): Promise<string> {
  await createVSIX({
    packagePath: path,
    dependencies: false,
    // With no repository to point at, the README's links and pictures stay relative, and are packed with it.
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  return resolve(path);
}
