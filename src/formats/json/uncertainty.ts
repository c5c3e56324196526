import { findNodeAtOffset, type Node } from 'jsonc-parser';
import type { ModelBuilder } from './read';
import { keyOf, valueAt } from './tree';

/** The entry of `classes` or `associations` in which an offset lies. */
function entryAt(root: Node, offset: number): Node | undefined {
  let node = findNodeAtOffset(root, offset);
  while (node && node.parent?.parent?.parent !== root) node = node.parent;
  return node?.type === 'object' ? node : undefined;
}

/** A class stands for itself, an association for its ends, and a class without a name for its parents. */
function namesIn(entry: Node, classes: ReadonlyMap<string, unknown>): (Node | undefined)[] {
  const listed = (key: string): Node[] => valueAt(entry, key)?.children ?? [];
  const name = valueAt(entry, 'name');
  if (valueAt(entry, 'ends')) return listed('ends').map((end) => valueAt(end, 'class'));
  return classes.has(name?.value as string) ? [name] : [...listed('extends'), ...listed('implements')];
}

/** Marks the classes that an error touches, or the whole model where it can't be told which those are. */
export function markUncertain({ document, root, model, classes }: ModelBuilder): void {
  for (const { severity, span } of document.problems) {
    if (severity !== 'error') continue;
    const entry = entryAt(root, span.start);
    const keys = entry?.children!.map(keyOf) ?? [];
    // After a missing brace, the keys of the next entry are read as this one's.
    if (!entry || new Set(keys).size < keys.length) {
      model.uncertain ??= 'The JSON has errors, so part of the model may be missing.';
      continue;
    }
    for (const name of namesIn(entry, classes)) {
      const classifier = classes.get(name?.value as string);
      if (classifier) classifier.uncertain ??= `The JSON of ${classifier.name} or of one of its links has an error.`;
    }
  }
}
