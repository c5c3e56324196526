import { findNodeAtOffset, type Node } from 'jsonc-parser';
import type { ModelBuilder } from './read';
import { keyOf, valueAt } from './tree';

/** The entry of `classes` or `associations` in which an offset lies. */
function entryAt(root: Node, offset: number): Node | undefined {
  let node = findNodeAtOffset(root, offset);
  while (node && node.parent?.parent?.parent !== root) node = node.parent;
  return node?.type === 'object' ? node : undefined;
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
    const names = [
      valueAt(entry, 'name'),
      ...(valueAt(entry, 'ends')?.children ?? []).map((end) => valueAt(end, 'class')),
    ];
    for (const name of names) {
      const classifier = classes.get(name?.value as string);
      if (classifier) classifier.uncertain ??= `The JSON of ${classifier.name} or of one of its links has an error.`;
    }
  }
}
