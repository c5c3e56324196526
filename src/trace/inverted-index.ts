import { getOrCreate } from '../support/collections';
import { addRows, type Vector, type WeightedRow } from './vectors';

/** A dimension that more of the vectors have is quicker to add as a whole row, zeros and all. */
const DENSE_SHARE = 0.3;

/** Vectors filed by dimension, so that a query visits only those that it meets. */
export class InvertedIndex {
  private readonly size: number;
  private readonly starts: Int32Array;
  private readonly owners: Int32Array;
  private readonly weights: Float32Array;
  private readonly denseRows = new Map<number, Float32Array>();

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
    const products = new Float32Array(this.size);
    const dense: WeightedRow[] = [];
    for (let i = 0; i < query.dimensions.length; i++) {
      const dimension = query.dimensions[i]!;
      const weight = query.weights[i]!;
      const holders = this.starts[dimension + 1]! - this.starts[dimension]!;
      if (holders < DENSE_SHARE * this.size) this.addSparse(products, dimension, weight);
      else dense.push({ row: this.denseRow(dimension), weight });
    }
    return addRows(products, dense);
  }

  private addSparse(into: Float32Array, dimension: number, weight: number): Float32Array {
    const { starts, owners, weights } = this;
    const end = starts[dimension + 1]!;
    for (let slot = starts[dimension]!; slot < end; slot++) into[owners[slot]!]! += weight * weights[slot]!;
    return into;
  }

  private denseRow(dimension: number): Float32Array {
    return getOrCreate(this.denseRows, dimension, () => this.addSparse(new Float32Array(this.size), dimension, 1));
  }
}
