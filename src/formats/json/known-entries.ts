import { LRUCache } from 'lru-cache';
import type { Association, Classifier, ClassModel, Element } from '../../model/class-model';
import type { Problem, Span } from '../../support/text';
import type { SourceFile } from '../format';

// A keystroke changes one class or association. The others are taken from the last reading, and not parsed again.

/** A class or an association whose text is as it was when it was read without a problem. */
export interface KnownEntry {
  list: 'classes' | 'associations';
  /** Where it stands now. */
  start: number;
  end: number;
  /** With the spans that it had then. */
  element: Classifier | Association;
}

const FILES_KEPT = 4;

const lastReadings = new LRUCache<string, { text: string; entries: KnownEntry[] }>({ max: FILES_KEPT });

export function remember({ uri, text }: SourceFile, model: ClassModel, problems: readonly Problem[]): void {
  // Where the entries themselves are in doubt, the reading before serves better.
  if (model.uncertain) return;
  const lists = ['classes', 'associations'] as const;
  const all = lists.flatMap((list) =>
    model[list].map((element) => ({ list, start: element.span!.start, end: element.span!.end, element })),
  );
  const starts = problems.map(({ span }) => span.start).sort((a, b) => a - b);
  let next = 0;
  const entries = all
    .sort((a, b) => a.start - b.start)
    .filter(({ start, end }) => {
      while (starts[next]! < start) next++;
      return (starts[next] ?? end) >= end;
    });
  lastReadings.set(uri, { text, entries });
}

/** The entries that stand where they stood, counting from the start of the text or from its end. */
export function knownEntries({ uri, text }: SourceFile): KnownEntry[] {
  const { text: old = '', entries = [] } = lastReadings.get(uri) ?? {};
  const growth = text.length - old.length;
  const isAt = ({ start, end }: KnownEntry, shift: number): boolean =>
    text.slice(start + shift, end + shift) === old.slice(start, end);
  const known: KnownEntry[] = [];
  for (const entry of entries) {
    const free = known.at(-1)?.end ?? 0;
    const shift = [0, growth].find((each) => entry.start + each >= free && isAt(entry, each));
    if (shift !== undefined) known.push({ ...entry, start: entry.start + shift, end: entry.end + shift });
  }
  return known;
}

/** A copy of a known entry's class or association, with the spans that it has now. */
export function recall<T extends Classifier | Association>({ element, start }: KnownEntry): T {
  const by = start - element.span!.start;
  const shifted = (span: Span): Span => ({ uri: span.uri, start: span.start + by, end: span.end + by });
  const moved = <Part extends Element>(part: Part): Part => {
    const copy = { ...part, span: shifted(part.span!) };
    if (part.nameSpan) copy.nameSpan = shifted(part.nameSpan);
    return copy;
  };
  if ('ends' in element) return { ...moved(element), ends: element.ends.map(moved) } as T;
  const { attributes, operations } = element;
  const classifier = { ...moved(element), attributes: attributes.map(moved), operations: operations.map(moved) };
  if (classifier.uncertain) delete classifier.uncertain;
  return classifier as T;
}
