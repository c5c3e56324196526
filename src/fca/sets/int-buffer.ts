/** Pages that are never written take no memory, while each large allocation may cost a full garbage collection. */
const GROWTH = 4;

/** A typed array that grows. `data` is replaced when it does, so read it again after adding. */
export class IntBuffer {
  data: Int32Array;
  length = 0;

  constructor(capacity = 16) {
    this.data = new Int32Array(capacity);
  }

  /** Makes room for `count` more values, and returns `data`. */
  reserve(count: number): Int32Array {
    if (this.length + count > this.data.length) {
      const larger = new Int32Array(Math.max(GROWTH * this.data.length, this.length + count));
      larger.set(this.data);
      this.data = larger;
    }
    return this.data;
  }

  push(value: number): void {
    if (this.length === this.data.length) this.reserve(1);
    this.data[this.length++] = value;
  }

  view(): Int32Array {
    return this.data.subarray(0, this.length);
  }
}
