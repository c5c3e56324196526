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

/** Vectors filed by dimension, so that a query visits only those that it meets. */
export class InvertedIndex {
  private readonly size: number;
  private readonly starts: Int32Array;
  private readonly owners: Int32Array;
  private readonly weights: Float32Array;

  constructor(vectors: readonly Vector[], dimensionCount: number) {
    this.size = vectors.length;
    const starts = (this.starts = new Int32Array(dimensionCount + 1));
    for (const { dimensions } of vectors) {
      for (let i = 0; i < dimensions.length; i++) starts[dimensions[i]! + 1]!++;
    }
    for (let dimension = 0; dimension < dimensionCount; dimension++) starts[dimension + 1]! += starts[dimension]!;
    this.owners = new Int32Array(starts[dimensionCount]!);
    this.weights = new Float32Array(starts[dimensionCount]!);
    const next = starts.slice();
    vectors.forEach(({ dimensions, weights }, owner) => {
      for (let i = 0; i < dimensions.length; i++) {
        const slot = next[dimensions[i]!]!++;
        this.owners[slot] = owner;
        this.weights[slot] = weights[i]!;
      }
    });
  }

  /** The dot product of the query with each vector. */
  products(query: Vector): Float32Array {
    const { starts, owners, weights } = this;
    const products = new Float32Array(this.size);
    for (let i = 0; i < query.dimensions.length; i++) {
      const dimension = query.dimensions[i]!;
      const weight = query.weights[i]!;
      const end = starts[dimension + 1]!;
      for (let slot = starts[dimension]!; slot < end; slot++) products[owners[slot]!]! += weight * weights[slot]!;
    }
    return products;
  }
}

/** The places of the greatest positive values, greatest first; of equal ones, the earliest. */
export function bestPlaces(values: Float32Array, most: number): number[] {
  const best: number[] = [];
  let bar = 0;
  for (let place = 0; place < values.length; place++) {
    const value = values[place]!;
    if (value <= bar) continue;
    let rank = Math.min(best.length, most - 1);
    for (; rank > 0 && values[best[rank - 1]!]! < value; rank--) best[rank] = best[rank - 1]!;
    best[rank] = place;
    if (best.length === most) bar = values[best[most - 1]!]!;
  }
  return best;
}
