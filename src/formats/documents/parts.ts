import { groupBy } from '../../support/collections';
import type { Artifact } from '../../trace/artifact';

export interface TitledPart extends Artifact {
  title: string;
  /** The title of what it lies in, such as a lane or a higher heading. */
  within?: string;
}

const slugOf = (title: string): string =>
  title
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-') ?? 'untitled';

/**
 * Names each part by its title, and by what it lies in where titles repeat. Parts that are still alike become one:
 * numbering them would hand a confirmed link to another part as soon as one is inserted above.
 */
export function nameParts(parts: readonly TitledPart[]): Artifact[] {
  const bySlug = groupBy(parts, ({ title }) => slugOf(title));
  const named = parts.map(({ within, ...artifact }) => {
    const slug = slugOf(artifact.title);
    if (!within || bySlug.get(slug)!.length === 1) return { ...artifact, part: slug };
    return { ...artifact, part: `${slugOf(within)}/${slug}`, title: `${within} › ${artifact.title}` };
  });
  return Array.from(groupBy(named, ({ part }) => part).values(), (alike) => ({
    ...alike[0]!,
    passages: alike.flatMap(({ passages }) => passages),
  }));
}
