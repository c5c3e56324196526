// The editing aids, through the real server over stdio, each as the first request after an edit has been analyzed.
import { readFileSync } from 'node:fs';
import { LspClient } from '../support/lsp';
import { generatedModel } from '../support/models';
import { scratchFolder } from '../support/scratch';
import { dataPath, measure, median, printTable } from './measure';

const NAME = 'model.puml';
const AIDS = {
  Outline: 'documentSymbol',
  Hover: 'hover',
  Completion: 'completion',
  References: 'references',
  Rename: 'rename',
};

async function timeAids(Model: string, text: string, runs: number) {
  const client = await LspClient.start(scratchFolder());
  const place = /^class \w+ \{/m.exec(text)![0].replace(' ', ' |');
  const row: Record<string, unknown> = { Model };
  for (const [aid, method] of Object.entries(AIDS)) {
    const samples = [];
    for (let run = 0; run < runs; run++) {
      const version = client.type(NAME, `${text}' ${aid} ${run}\n`);
      await new Promise<void>((done) => (client.onPublish = (published) => published.version === version && done()));
      const request = () => client.at(method, NAME, place, { newName: 'Renamed' });
      samples.push((await measure(request, { warmUps: 0, runs: 1 })).wall);
    }
    row[`${aid}, ms`] = median(samples);
  }
  await client.stop();
  return row;
}

printTable('Editing aids', [
  await timeAids('uml2.puml', readFileSync(dataPath('recover/uml2.puml'), 'utf8'), 7),
  await timeAids('cim.puml', readFileSync(dataPath('recover/cim.puml'), 'utf8'), 5),
  await timeAids('10,000 generated classes', generatedModel(10_000), 3),
]);
