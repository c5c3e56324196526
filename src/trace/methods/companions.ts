import { append } from '../../support/collections';
import type { Monitor } from '../../support/monitor';
import { bestPlaces } from '../vectors';

const SHORTLIST_LENGTH = 30;
/** Added to each squared length: about the weight of one link, so that a single document proves little. */
const DOUBT = 0.3;

/** A document's best modules, best first, with their scores before any lift. */
interface Shortlist {
  row: Float32Array;
  modules: number[];
  scores: number[];
}

interface Appearance {
  list: Shortlist;
  rank: number;
}

function addProducts(products: Float64Array, { list: { modules, scores }, rank }: Appearance): void {
  for (let i = 0; i < modules.length; i++) products[modules[i]!]! += scores[rank]! * scores[i]!;
}

/** `products` are those of this module's column with each other one. */
function lift({ list, rank }: Appearance, products: Float64Array, squaredLengths: Float64Array): void {
  const { row, modules, scores } = list;
  const module = modules[rank]!;
  const own = scores[rank]!;
  const ownSquare = squaredLengths[module]! - own * own + DOUBT;
  for (let i = 0; i < rank; i++) {
    const better = scores[i]!;
    const otherSquare = squaredLengths[modules[i]!]! - better * better + DOUBT;
    const cosine = (products[modules[i]!]! - own * better) / Math.sqrt(ownSquare * otherSquare);
    // Cubed, so that only modules that nearly always go together lift each other.
    row[module] = Math.max(row[module]!, better * cosine * cosine * cosine);
  }
}

/**
 * Modules that the other documents score alike implement one feature, and are linked together or not at all.
 * Each candidate is lifted toward the score of a better one, by the cosine of their columns without this row.
 */
export function liftCompanions(rows: Float32Array[], monitor: Monitor): void {
  const appearances = new Map<number, Appearance[]>();
  const squaredLengths = new Float64Array(rows[0]?.length ?? 0);
  for (const row of rows) {
    const modules = bestPlaces(row, SHORTLIST_LENGTH);
    const list = { row, modules, scores: modules.map((module) => row[module]!) };
    modules.forEach((module, rank) => {
      append(appearances, module, { list, rank });
      squaredLengths[module]! += row[module]! ** 2;
    });
  }

  const products = new Float64Array(squaredLengths.length);
  for (const places of appearances.values()) {
    monitor.checkpoint();
    for (const place of places) addProducts(products, place);
    for (const place of places) lift(place, products, squaredLengths);
    for (const { list } of places) for (const other of list.modules) products[other] = 0;
  }
}
