import { closest, distance } from 'fastest-levenshtein';
import type { Context } from '../../fca/context';
import { includes, type Indices } from '../../fca/sets/sorted';

const MOST_KEYSTROKES = 4;

/**
 * Names a concept by a few objects that generate it. Unlike its number, such a key still leads to the concept after an
 * edit, at another step and in another structure.
 */
export class ConceptKeys {
  private readonly ids: string[];
  private readonly objects = new Map<string, number>();

  constructor(private readonly context: Context) {
    const repeats = new Map<string, number>();
    this.ids = context.objects.map((name, object) => {
      const earlier = repeats.get(name) ?? 0;
      repeats.set(name, earlier + 1);
      const id = earlier ? `${name}\n${earlier}` : name;
      this.objects.set(id, object);
      return id;
    });
  }

  keyOf(extent: Indices, intent: Indices): string {
    const { rows } = this.context;
    for (const object of extent) if (rows.size(object) === intent.length) return JSON.stringify([this.ids[object]]);
    if (extent.length === 0) return '[]';
    // The first object, and for each attribute that it has beyond the intent, the first object that lacks it.
    const generators = new Set([extent[0]!]);
    for (const attribute of rows.at(extent[0]!)) {
      if (includes(intent, attribute)) continue;
      let at = 1;
      while (at < extent.length && rows.has(extent[at]!, attribute)) at++;
      if (at < extent.length) generators.add(extent[at]!);
    }
    return JSON.stringify([...generators].sort((a, b) => a - b).map((object) => this.ids[object]));
  }

  /** Undefined if one of them is gone. With `mayBeRenamed`, a name that is a few keystrokes away stands in for it. */
  generatorsOf(key: string, mayBeRenamed = false): number[] | undefined {
    const renamed = (id: string): number | undefined => {
      const nearest = closest(id, this.ids);
      return nearest !== undefined && distance(id, nearest) <= MOST_KEYSTROKES ? this.objects.get(nearest) : undefined;
    };
    const objects = (JSON.parse(key) as string[]).map(
      (id) => this.objects.get(id) ?? (mayBeRenamed ? renamed(id) : undefined),
    );
    return objects.every((object) => object !== undefined) ? objects : undefined;
  }
}
