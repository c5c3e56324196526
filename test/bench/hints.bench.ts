// From an edit to its diagnostics, through the real server over stdio, and a whole `classlift check`.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../support/cli';
import { LspClient } from '../support/lsp';
import { generatedModel } from '../support/models';
import { scratchFolder } from '../support/scratch';
import { dataPath, measure, median, once, printTable } from './measure';
import { beans, tables } from './shaped-models';

const NAME = 'model.puml';
const shared = (name) => readFileSync(dataPath(`recover/${name}`), 'utf8');
const peakMegabytes = (pid) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

async function timeModel(label, text, runs) {
  const folder = scratchFolder({ [NAME]: text });
  const client = await LspClient.start(scratchFolder(), { codeAction: { resolveSupport: { properties: ['edit'] } } });
  const hintsOf = (version) =>
    new Promise<void>((resolve) => (client.onPublish = (published) => published.version === version && resolve()));
  const line = text.split('\n').findIndex((each) => /^(abstract )?class .*\{$/.test(each)) + 1;
  let version = 1;
  // As an editor does, it sends only the change: a new attribute in the first class.
  const edit = () => {
    const at = { line, character: 0 };
    const contentChanges = [{ range: { start: at, end: at }, text: `  typed${version} : int\n` }];
    const textDocument = { uri: client.uri(NAME), version: ++version };
    void client.connection.sendNotification('textDocument/didChange', { textDocument, contentChanges });
    return hintsOf(version);
  };
  const first = await once(() => hintsOf(client.type(NAME, text)));
  const warm = await measure(edit, { warmUps: runs, runs });
  const menus = [];
  for (let run = 0; run < 3; run++) {
    // The fixes of one analysis are planned once, so each menu gets a new one.
    await edit();
    const [{ range }] = client.diagnostics(NAME);
    const query = { textDocument: { uri: client.uri(NAME) }, range, context: { diagnostics: [] } };
    menus.push(await once(() => client.connection.sendRequest('textDocument/codeAction', query)));
  }
  const memory = peakMegabytes(client.process.pid);
  await client.stop();
  const check = () => spawnSync(process.execPath, [CLI, 'check', join(folder, NAME)], { stdio: 'ignore' });
  return {
    Model: label,
    Classes: text.match(/^(abstract |class |enum |interface )/gm).length,
    'First hints, ms': first,
    'Edit to hints, ms': warm.wall,
    'Quick-fix menu, ms': median(menus),
    'Server peak, MB': memory,
    '`classlift check`, ms': (await measure(check, { warmUps: 0, runs: 3 })).wall,
  };
}

printTable('Hints', [
  await timeModel('examples/shop.puml', readFileSync('examples/shop.puml', 'utf8'), 21),
  await timeModel('uml2.puml', shared('uml2.puml'), 41),
  await timeModel('cim.puml', shared('cim.puml'), 21),
  await timeModel('generated', generatedModel(1000), 11),
  await timeModel('generated', generatedModel(10_000), 3),
  await timeModel('tables', tables(1000), 11),
  await timeModel('tables', tables(10_000), 1),
  await timeModel('beans', beans(1000), 11),
  await timeModel('beans', beans(10_000), 1),
]);
