import { append } from '../../support/collections';
import type { Profile } from '../profile';

/** A class may stand in a model, a header and a source file. A name in more places than that identifies nothing. */
const MOST_DECLARERS = 3;

/** For each module, those that it names or is named by: `others` from `starts[module]` up to `starts[module + 1]`. */
export interface References {
  starts: Int32Array;
  others: Int32Array;
}

/** Matches types by name. A type that much of the project uses is plumbing, and relates nothing. */
export function referencesAmong(modules: readonly Profile[]): References {
  const declarers = new Map<number, number[]>();
  modules.forEach(({ declares }, module) => {
    for (const name of declares) append(declarers, name, module);
  });
  const users = modules.map(() => new Set<number>());
  modules.forEach(({ mentions }, user) => {
    for (let i = 0; i < mentions.length; i++) {
      const used = declarers.get(mentions[i]!);
      if (!used || used.length > MOST_DECLARERS || used.includes(user)) continue;
      for (const module of used) users[module]!.add(user);
    }
  });
  const mostUsers = 2 * Math.sqrt(modules.length);
  const related = modules.map(() => new Set<number>());
  users.forEach((ofModule, module) => {
    if (ofModule.size > mostUsers) return;
    for (const user of ofModule) {
      related[user]!.add(module);
      related[module]!.add(user);
    }
  });
  const starts = new Int32Array(modules.length + 1);
  related.forEach(({ size }, module) => (starts[module + 1] = starts[module]! + size));
  return { starts, others: new Int32Array(related.flatMap((others) => [...others])) };
}
