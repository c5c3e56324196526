import { once } from 'node:events';
import { printResult } from '../terminal';

const BATCH_LENGTH = 1 << 20;

/** Prints a text that is too long to hold, as fast as its reader takes it. Batches end at line breaks. */
export async function printPieces(pieces: Iterable<string>): Promise<void> {
  let batch = '';
  for (const piece of pieces) {
    const lineEnd = batch.length > BATCH_LENGTH ? piece.indexOf('\n') + 1 : 0;
    if (lineEnd > 0) {
      printResult(batch + piece.slice(0, lineEnd));
      batch = '';
      if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
    }
    batch += piece.slice(lineEnd);
  }
  if (batch) printResult(batch);
}
