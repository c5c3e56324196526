/** A sparse vector. Its dimensions are terms, or topics. */
export interface Vector {
  dimensions: Int32Array;
  weights: Float32Array;
}

export function lengthOf({ weights }: Vector): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += weights[i]! ** 2;
  return Math.sqrt(sum);
}

/** Scales it in place to length 1, unless it is zero. */
export function normalize(vector: Vector): Vector {
  const length = lengthOf(vector) || 1;
  for (let i = 0; i < vector.weights.length; i++) vector.weights[i]! /= length;
  return vector;
}

export interface WeightedRow {
  row: Float32Array;
  weight: number;
}

/** Adds four rows in each pass, since storing a sum costs more than computing it. */
export function addRows(into: Float32Array, rows: readonly WeightedRow[]): Float32Array {
  const nothing = { row: into, weight: 0 };
  for (let first = 0; first < rows.length; first += 4) {
    const { row: a, weight: ofA } = rows[first]!;
    const { row: b, weight: ofB } = rows[first + 1] ?? nothing;
    const { row: c, weight: ofC } = rows[first + 2] ?? nothing;
    const { row: d, weight: ofD } = rows[first + 3] ?? nothing;
    for (let i = 0; i < into.length; i++) into[i]! += ofA * a[i]! + ofB * b[i]! + (ofC * c[i]! + ofD * d[i]!);
  }
  return into;
}

function nextAbove(values: Float32Array, from: number, bar: number): number {
  let place = from;
  while (place < values.length && values[place]! <= bar) place++;
  return place;
}

/** The places of the greatest positive values, greatest first; of equal ones, the earliest. */
export function bestPlaces(values: Float32Array, most: number): number[] {
  const best: number[] = [];
  for (let place = 0, bar = 0; (place = nextAbove(values, place, bar)) < values.length; place++) {
    let rank = Math.min(best.length, most - 1);
    for (; rank > 0 && values[best[rank - 1]!]! < values[place]!; rank--) best[rank] = best[rank - 1]!;
    best[rank] = place;
    if (best.length === most) bar = values[best[most - 1]!]!;
  }
  return best;
}
