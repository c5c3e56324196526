import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Context } from '../../../src/fca/context';
import { scratchFolder } from '../../support/scratch';

export interface PeerRun {
  name: string;
  /** Milliseconds, without loading. */
  cpu: number;
  concepts: number;
}

const { PYFIM_PYTHON, LCM, FCA4J_JAR } = process.env;

const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'], maxBuffer: 2 ** 28 });
const lastLine = (text: string): PeerRun => JSON.parse(text.trim().split('\n').at(-1));

/** LCM has no timer. A run whose support nothing reaches tells how long it takes to start and to load. */
function lcm(transactions: string, support: number, objectCount: number): PeerRun {
  let output = '';
  const best = (least: number) =>
    Math.min(
      ...[1, 2, 3].map(() => {
        const start = performance.now();
        output = run(LCM, 'C', transactions, `${least}`);
        return performance.now() - start;
      }),
    );
  const loading = best(objectCount + 1);
  return { name: 'LCM', cpu: best(support) - loading, concepts: parseInt(output) };
}

/** The closed-itemset miners that the environment names. They count the concepts that have objects. */
export function miners({ objects, rows }: Context, minSupport: number): PeerRun[] {
  const text = objects.map((_, object) => `${rows.at(object).join(' ')}\n`).join('');
  const transactions = join(scratchFolder({ 'context.dat': text }), 'context.dat');
  const support = Math.max(1, minSupport);
  return [
    ...(PYFIM_PYTHON ? [lastLine(run(PYFIM_PYTHON, 'test/bench/peers/run_pyfim.py', transactions, `${support}`))] : []),
    ...(LCM ? [lcm(transactions, support, objects.length)] : []),
  ];
}

/** FCA4J with each of some algorithms, if the environment names its jar. */
export function fca4j(path: string, ...algorithms: string[]): PeerRun[] {
  return (FCA4J_JAR ? algorithms : []).map((algorithm) =>
    lastLine(run('java', '-Xmx3g', '-cp', FCA4J_JAR, 'test/bench/peers/RunFca4j.java', path, algorithm)),
  );
}
