import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { matrixRequest } from '../../src/protocol/trace';
import { handlers } from '../../src/server/features/trace';
import { unmonitored } from '../../src/support/monitor';
import { fileUri } from '../../src/workspace/disk';
import { Workspace } from '../../src/workspace/workspace';
import { classlift } from '../support/cli';
import { scratchFolder } from '../support/scratch';
import { measure, printTable } from './measure';
import { generateProject } from './trace-project';

const SIZES = { small: [131, 226], large: [1000, 10_000] };
const handler = handlers.find(({ method }) => method === matrixRequest.method);

function project(documents: number, modules: number) {
  const files = generateProject(documents, modules);
  const megabytes = Object.values(files).reduce((sum, text) => sum + text.length, 0) / 2 ** 20;
  const names = Object.keys(files);
  return { folder: scratchFolder(files), megabytes, document: names[0], module: names.at(-1) };
}

const rows = [];
for (const [size, [documents, modules]] of Object.entries(SIZES)) {
  if (process.argv[2] && process.argv[2] !== size) continue;
  const { folder, megabytes, document, module } = project(documents, modules);
  const context = { workspace: new Workspace(), monitor: unmonitored };
  const answerView = async () => JSON.stringify(await handler.run({ root: fileUri(folder) } as never, context));
  const afterChangeOf = (file: string) =>
    measure(() => (appendFileSync(join(folder, file), '\n// refund\n'), answerView()), { warmUps: 1, runs: 3 });
  const once = { warmUps: 0, runs: 1 };
  const flags = size === 'large' ? ['--linked-only'] : [];
  const command = await measure(() => {
    const { status, stderr } = classlift(folder, 'trace', '--format', 'json', ...flags);
    if (status !== 0) throw new Error(stderr);
  }, once);
  const first = await measure(answerView, once);
  const [code, text] = [await afterChangeOf(module), await afterChangeOf(document)];
  rows.push({
    'Documents × modules': `${documents.toLocaleString('en')} × ${modules.toLocaleString('en')}`,
    'Text, MB': megabytes,
    'classlift trace, cold, ms': command.wall,
    'First matrix, ms': first.wall,
    'A module changed, ms': code.wall,
    'A document changed, ms': text.wall,
    'CPU: first, ms': first.cpu,
    'CPU: a change, ms': code.cpu,
    'Peak memory, MB': process.resourceUsage().maxRSS / 1024,
  });
}
printTable('Traceability, on generated Java projects', rows);
