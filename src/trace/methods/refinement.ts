import type { Monitor } from '../../support/monitor';
import { addRows, bestPlaces } from '../vectors';
import type { Likeness } from './method';
import type { References } from './references';

const SHARE_OF_BEST_RELATED = 0.5;
const REFERENCE_STEPS = 2;
const SIMILAR_DOCUMENTS = 10;
const SHARE_OF_SIMILAR = 0.15;
/** So many columns are copied at a time, in place of the whole matrix. */
const STRIP = 512;

/** Scores up to a row's mean are squeezed below this. They keep their order, and mean nothing more. */
const BACKGROUND = 0.01;

/**
 * The best score among each module's relations and itself, so that having none costs it nothing. Scores come as their
 * bits, which for positive floats have the same order: integers allow a maximum with no branch, at thrice the speed.
 */
function findBestRelated(scores: Int32Array, { starts, others }: References, into: Int32Array): void {
  for (let module = 0, slot = 0; module < scores.length; module++) {
    let best = scores[module]!;
    for (const end = starts[module + 1]!; slot < end; slot++) {
      const shortfall = (best - scores[others[slot]!]!) | 0;
      best = (best - (shortfall & (shortfall >> 31))) | 0;
    }
    into[module] = best;
  }
}

function setToSum(into: Float32Array, base: Float32Array, weight: number, added: Float32Array): void {
  for (let module = 0; module < into.length; module++) into[module] = base[module]! + weight * added[module]!;
}

/** A process runs through a controller, an entity and a store, and its words may match only one of them. */
export function addRelatedModules(rows: Float32Array[], references: References, monitor: Monitor): void {
  const own = new Float32Array(references.starts.length - 1);
  const best = own.slice();
  for (const row of rows) {
    monitor.checkpoint();
    own.set(row);
    for (let step = 0; step < REFERENCE_STEPS; step++) {
      findBestRelated(new Int32Array(row.buffer), references, new Int32Array(best.buffer));
      setToSum(row, own, SHARE_OF_BEST_RELATED, best);
    }
  }
}

/** Documents that are alike tend to share their code. */
export function addSimilarDocuments(rows: Float32Array[], likenessTo: Likeness, monitor: Monitor): void {
  const width = rows[0]?.length ?? 0;
  const before = rows.map(() => new Float32Array(Math.min(width, STRIP)));
  const lenders = rows.map((_, document) => {
    monitor.checkpoint();
    const likeness = likenessTo(document);
    const similar = bestPlaces(likeness, SIMILAR_DOCUMENTS);
    return similar.map((other) => ({ row: before[other]!, weight: SHARE_OF_SIMILAR * likeness[other]! }));
  });
  for (let first = 0; first < width; first += STRIP) {
    monitor.checkpoint();
    const strips = rows.map((row) => row.subarray(first, first + STRIP));
    strips.forEach((strip, document) => before[document]!.set(strip));
    strips.forEach((strip, document) => addRows(strip, lenders[document]!));
  }
}

function standingOf(row: Float32Array): { mean: number; top: number } {
  let sum = 0;
  let best = 0;
  for (let module = 0; module < row.length; module++) {
    sum += row[module]!;
    if (row[module]! > best) best = row[module]!;
  }
  // As if there were one more module, with no score: a lone module is then above the mean.
  const mean = sum / (row.length + 1);
  return { mean, top: Math.sqrt(best - mean) };
}

function rescaleRow(row: Float32Array, mean: number, slope: number): void {
  const slopeBelow = BACKGROUND / mean;
  for (let module = 0; module < row.length; module++) {
    const score = row[module]!;
    // The lead, or else 0. A branch here would be a toss-up for the processor.
    const lead = (score - mean + Math.abs(score - mean)) / 2;
    row[module] = (score - lead) * slopeBelow + lead * slope;
  }
}

/**
 * Makes rows comparable, from 0 to 1. Each score's lead over its row's mean is divided by the root of the greatest
 * lead: by the whole of it, every document would get a link, even one that no code implements.
 */
export function rescale(rows: Float32Array[]): void {
  const standings = rows.map(standingOf);
  const highest = standings.reduce((greatest, { top }) => Math.max(greatest, top), 1);
  standings.forEach(({ mean, top }, document) => {
    if (top) rescaleRow(rows[document]!, mean, (1 - BACKGROUND) / top / highest);
  });
}
