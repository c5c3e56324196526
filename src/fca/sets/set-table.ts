import { OverBudget } from '../budget';
import { IndexLists } from './index-lists';
import { IntBuffer } from './int-buffer';
import { copyStretch, type Indices, NONE } from './sorted';

/** 256 MB of members. */
const MAX_MEMBERS = 64_000_000;

export function hashOf(items: Int32Array, start: number, end: number): number {
  let hash = end - start;
  for (let at = start; at < end; at++) hash = (Math.imul(hash, 0x9e3779b1) + items[at]!) | 0;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}

/** Stores each distinct set once and numbers them as they come. A set is given as an ascending stretch. */
export class SetTable {
  private readonly starts = new IntBuffer();
  private readonly members = new IntBuffer();
  private readonly hashes = new IntBuffer();
  private slots = new Int32Array(16).fill(NONE);

  constructor() {
    this.starts.push(0);
  }

  get count(): number {
    return this.hashes.length;
  }

  size(set: number): number {
    return this.starts.data[set + 1]! - this.starts.data[set]!;
  }

  /** The sets so far. Later additions don't disturb them. */
  lists(): IndexLists {
    return new IndexLists(this.starts.view(), this.members.data);
  }

  find(items: Indices): number {
    return this.slots[this.slotOf(items, 0, items.length, hashOf(items, 0, items.length))]!;
  }

  intern(items: Int32Array, start = 0, end = items.length): number {
    const size = end - start;
    const hash = hashOf(items, start, end);
    const slot = this.slotOf(items, start, size, hash);
    if (this.slots[slot] !== NONE) return this.slots[slot]!;
    const { members } = this;
    if (members.length + size > MAX_MEMBERS) throw new OverBudget();
    copyStretch(items, start, end, members.reserve(size), members.length);
    this.starts.push((members.length += size));
    this.slots[slot] = this.count;
    this.hashes.push(hash);
    if (2 * this.count > this.slots.length) this.rehash();
    return this.count - 1;
  }

  private slotOf(items: Int32Array, start: number, size: number, hash: number): number {
    const { slots } = this;
    const members = this.members.data;
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const set = slots[slot]!;
      if (set === NONE) return slot;
      if (this.hashes.data[set] !== hash || this.size(set) !== size) continue;
      const first = this.starts.data[set]!;
      let at = 0;
      while (at < size && members[first + at] === items[start + at]) at++;
      if (at === size) return slot;
    }
  }

  private rehash(): void {
    const slots = (this.slots = new Int32Array(4 * this.slots.length).fill(NONE));
    for (let set = 0; set < this.count; set++) {
      let slot = this.hashes.data[set]! & (slots.length - 1);
      while (slots[slot] !== NONE) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = set;
    }
  }
}
