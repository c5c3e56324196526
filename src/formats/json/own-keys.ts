import { getNodeValue, type Node } from 'jsonc-parser';
import { getOrCreate } from '../../support/collections';
import type { Layout } from './layout';
import type { Patch } from './patch';
import { keyOf } from './tree';

/** The properties of an object that the user added to those of the format. */
export const ownProperties = (object: Node, shape: object): Node[] =>
  object.children!.filter((property) => !Object.hasOwn(shape, keyOf(property)));

const entryOf = (property: Node): [string, string] => [
  keyOf(property),
  JSON.stringify(getNodeValue(property.children![1]!)),
];

/** Saves the user's own keys of objects that are merged into others. */
export class OwnKeys {
  private readonly held = new Map<Node, Map<string, string>>();

  constructor(private readonly layout: Layout) {}

  /** Gives `heir` those of `object`. A value that differs from the heir's goes under a numbered key. */
  adopt(heir: Node, object: Node, shape: object, patch: Patch): void {
    const held = getOrCreate(this.held, heir, () => new Map(ownProperties(heir, shape).map(entryOf)));
    for (const property of ownProperties(object, shape)) {
      const [original, value] = entryOf(property);
      let key = original;
      for (let number = 2; held.has(key) && held.get(key) !== value; number++) key = `${original}-${number}`;
      if (!held.has(key)) patch.set(heir, key, this.layout.lift(property.children![1]!));
      held.set(key, value);
    }
  }
}
