import { constants, copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { grammarFile, GRAMMARS } from '../../src/formats/code/grammars';

const SOURCE = 'node_modules/@vscode/tree-sitter-wasm/wasm';

/** Copies tree-sitter's runtime and the grammars that tracing uses. */
export function write(folder: string): void {
  mkdirSync(join(folder, 'grammars'));
  for (const file of ['tree-sitter.wasm', ...GRAMMARS.map(grammarFile)]) {
    copyFileSync(join(SOURCE, file), join(folder, 'grammars', file), constants.COPYFILE_FICLONE);
  }
}
