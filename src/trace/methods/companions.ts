import { getOrCreate } from '../../support/collections';
import type { Monitor } from '../../support/monitor';
import { bestPlaces } from '../vectors';

const SHORTLIST_LENGTH = 30;
/** Raises the cosine to this power, so that only modules that nearly always go together lift each other. */
const SHARPNESS = 3;
/** Added to each squared length: about the weight of one link, so that a single document proves little. */
const DOUBT = 0.3;

/** A document's best modules, best first, with their scores before any lift. */
interface Shortlist {
  row: Float32Array;
  modules: number[];
  scores: number[];
}

/**
 * Modules that the other documents score alike implement one feature, and are linked together or not at all.
 * Each candidate is lifted toward the score of a better one, by the cosine of their columns without this row.
 */
export function liftCompanions(rows: Float32Array[], monitor: Monitor): Float32Array[] {
  const appearances = new Map<number, { list: Shortlist; rank: number }[]>();
  const squaredLengths = new Float64Array(rows[0]?.length ?? 0);
  for (const row of rows) {
    const modules = bestPlaces(row, SHORTLIST_LENGTH);
    const list = { row, modules, scores: modules.map((module) => row[module]!) };
    modules.forEach((module, rank) => {
      getOrCreate(appearances, module, () => []).push({ list, rank });
      squaredLengths[module]! += row[module]! ** 2;
    });
  }

  const products = new Float64Array(squaredLengths.length);
  for (const [module, places] of appearances) {
    monitor.checkpoint();
    for (const { list, rank } of places) {
      list.modules.forEach((other, i) => (products[other]! += list.scores[rank]! * list.scores[i]!));
    }
    for (const { list, rank } of places) {
      const own = list.scores[rank]!;
      const lengthOf = (column: number, score: number): number =>
        Math.sqrt(squaredLengths[column]! - score ** 2 + DOUBT);
      for (let i = 0; i < rank; i++) {
        const [other, better] = [list.modules[i]!, list.scores[i]!];
        const cosine = (products[other]! - own * better) / lengthOf(module, own) / lengthOf(other, better);
        list.row[module] = Math.max(list.row[module]!, better * cosine ** SHARPNESS);
      }
    }
    for (const { list } of places) for (const other of list.modules) products[other] = 0;
  }
  return rows;
}
