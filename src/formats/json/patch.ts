import { createScanner, type Node } from 'jsonc-parser';
import { getOrCreate } from '../../support/collections';
import type { TextEdit } from '../../support/text';
import type { SourceFile } from '../format';
import type { Layout, Snippet } from './layout';
import { endOf, keyOf, valueAt } from './tree';

interface ListChange {
  removed: Set<Node>;
  appended: Snippet[];
}

/** Gathers changes to lists and objects, and gives the smallest edits that keep their commas right. */
export class Patch {
  private readonly replacements: TextEdit[] = [];
  private readonly lists = new Map<Node, ListChange>();

  constructor(
    private readonly file: SourceFile,
    private readonly layout: Layout,
  ) {}

  replace(start: number, end: number, text: string): void {
    this.replacements.push({ uri: this.file.uri, start, end, text });
  }

  remove(entry: Node): void {
    this.changeOf(entry.parent!).removed.add(entry);
  }

  append(list: Node, entry: Snippet): void {
    this.changeOf(list).appended.push(entry);
  }

  insertBefore(entry: Node, snippet: Snippet): void {
    this.replace(entry.offset, entry.offset, this.layout.settle(snippet + this.layout.separatorLike(entry), entry));
  }

  /** A new key goes before the first of `laterKeys` that the object has. */
  set(object: Node, key: string, value: Snippet, laterKeys: readonly string[] = []): void {
    const next = object.children!.find((property) => laterKeys.includes(keyOf(property)));
    const old = valueAt(object, key);
    if (old) this.replace(old.offset, endOf(old), this.layout.settle(value, old));
    else if (next) this.insertBefore(next, this.layout.property(key, value));
    else this.append(object, this.layout.property(key, value));
  }

  /** In the order of the text. What lies within a removed entry goes with it. */
  edits(): TextEdit[] {
    for (const [list, change] of this.lists) this.editList(list, change);
    this.lists.clear();
    const edits: TextEdit[] = [];
    for (const edit of this.replacements.sort((a, b) => a.start - b.start || a.end - b.end))
      if (edit.start >= (edits.at(-1)?.end ?? 0)) edits.push(edit);
    return edits;
  }

  private changeOf(list: Node): ListChange {
    return getOrCreate(this.lists, list, () => ({ removed: new Set(), appended: [] }));
  }

  private editList(list: Node, { removed, appended }: ListChange): void {
    const entries = list.children!;
    const last = entries.at(-1);
    if (!last) return this.replace(list.offset + 1, list.offset + 1, this.layout.settle(appended.join(', '), list));
    const separator = this.layout.separatorLike(last);
    let lastKept = entries.findLastIndex((entry) => !removed.has(entry));
    if (lastKept < 0 && appended.length > 0) {
      this.replace(entries[0]!.offset, endOf(entries[0]!), this.layout.settle(appended.join(separator), last));
      entries.slice(1).forEach((entry, index) => this.cut(entry, endOf(entries[index]!), entry.offset));
      return;
    }
    if (lastKept < 0) {
      this.cutGap(list.offset + 1, entries[0]!.offset);
      lastKept = entries.length;
    }
    for (const [index, entry] of entries.entries()) {
      if (!removed.has(entry)) continue;
      if (index > lastKept) this.cut(entry, endOf(entries[index - 1]!), entry.offset);
      else this.cut(entry, endOf(entry), entries[index + 1]?.offset ?? endOf(list) - 1);
    }
    const added = appended.map((entry) => separator + entry).join('');
    if (added) this.replace(endOf(last), endOf(last), this.layout.settle(added, last));
  }

  /** Removes an entry with the gap on one side of it. */
  private cut(entry: Node, gapStart: number, gapEnd: number): void {
    this.replace(entry.offset, endOf(entry), '');
    this.cutGap(gapStart, gapEnd);
  }

  /** A gap that holds a comment loses only its comma. */
  private cutGap(start: number, end: number): void {
    const gap = this.file.text.slice(start, end);
    if (!gap.includes('/')) return this.replace(start, end, '');
    const scanner = createScanner(gap, true);
    scanner.scan();
    const comma = start + scanner.getTokenOffset();
    if (gap[comma - start] === ',') this.replace(comma, comma + 1, '');
  }
}
