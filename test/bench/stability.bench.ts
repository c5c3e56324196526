// Set FCA4J_JAR to compare the basis with FCA4J's. `npm run bench stability nursery` takes only that context.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { uriOf } from '../../src/cli/terminal';
import { canonicalBasis } from '../../src/fca/implications/basis';
import { Stability } from '../../src/fca/stability/stability';
import { readContexts } from '../../src/formats/contexts';
import { scratchFolder } from '../support/scratch';
import { dataPath, measure, printTable } from './measure';

const PATHS = ['small/seasoningplanner_de', 'performance/nursery', 'performance/adult', 'performance/mushroom']
  .filter((name) => name.includes(process.argv[2] ?? ''))
  .map((name) => dataPath(`contexts/${name}.cxt`));
/** A run of a few milliseconds is over before its code is compiled. */
const WARMING_MS = 300;
const PEER_TIMEOUT_MS = 300_000;

const contextAt = (path: string) =>
  readContexts({ uri: uriOf(path), text: readFileSync(path, 'utf8') }).family.contexts[0];

async function timed<Result>(work: () => Result) {
  let result: Result;
  const first = await measure(() => (result = work()), { warmUps: 0, runs: 1 });
  const warm = await measure(work, { warmUps: Math.floor(WARMING_MS / first.wall), runs: 3 });
  return { result, times: { 'First run, ms': first.wall, 'Warm, ms': warm.wall } };
}

/** FCA4J's LinCbO with pruning, by its own clock, which leaves out starting and reading. */
function fca4j(jar: string, path: string, ...flags: string[]) {
  const out = join(scratchFolder(), 'basis.txt');
  const options = { encoding: 'utf8', stdio: 'pipe', timeout: PEER_TIMEOUT_MS } as const;
  const printed = execFileSync('java', ['-jar', jar, 'DG_BASIS', path, out, '-clarify', ...flags], options);
  const lines = readFileSync(out, 'utf8').trim().split('\n');
  const premises = lines.map((line) => /^<\d+> (.*?) ?(?<= )=> /.exec(line)[1].split(', ').sort().join());
  return { ms: Number(/duration: (\d+) ms/.exec(printed)[1]), premises: premises.sort() };
}

const indices = [];
for (const path of PATHS) {
  const context = contextAt(path);
  const { result, times } = await timed(() => new Stability(context).exact);
  indices.push({ Context: basename(path), Concepts: result.lattice.size, ...times });
}
printTable('Both stability indices of every concept, exact, with the lattice built', indices);

const bases = [];
for (const path of PATHS) {
  const context = contextAt(path);
  const { result, times } = await timed(() => canonicalBasis(context).implications);
  const row = { Context: basename(path), Implications: result.length, ...times };
  const jar = process.env.FCA4J_JAR;
  if (jar) {
    const [java, native] = [fca4j(jar, path), fca4j(jar, path, '-native')];
    const premises = result.map(({ premise }) =>
      premise
        .map((attribute) => context.attributes[attribute])
        .sort()
        .join(),
    );
    assert.deepEqual(premises.sort(), native.premises);
    const best = Math.min(java.ms, native.ms);
    Object.assign(row, {
      'FCA4J, Java, ms': java.ms,
      'FCA4J, C, ms': native.ms,
      'Times as fast, first run': best / times['First run, ms'],
      'Times as fast, warm': best / times['Warm, ms'],
    });
  }
  bases.push(row);
}
printTable('The Duquenne-Guigues basis', bases);
