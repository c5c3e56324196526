import type { Artifact, Passage } from '../../trace/artifact';
import { nameParts, type TitledPart } from './parts';

export interface Block {
  text: string;
  /** Zero-based. */
  line: number;
  /** From 1, for a heading. */
  level?: number;
}

interface Section {
  /** Its own heading first, then those above it. */
  headings: Block[];
  body: Passage[];
}

/** Each heading with the text up to the next one. A heading that only groups others is part of each of them. */
export function sectionsOf(blocks: readonly Block[]): Artifact[] {
  const sections: Section[] = [{ headings: [], body: [] }];
  for (const block of blocks.filter(({ text }) => /[\p{L}\p{N}]/u.test(text))) {
    const { headings, body } = sections.at(-1)!;
    if (!block.level) body.push({ field: 'body', text: block.text, line: block.line });
    else sections.push({ headings: [block, ...headings.filter(({ level }) => level! < block.level!)], body: [] });
  }
  const [opening, ...titled] = sections;
  const parts = titled.flatMap(({ headings, body }, place): TitledPart[] => {
    const { text: title, line } = headings[0]!;
    if (!body.length && (titled[place + 1]?.headings.length ?? 0) > headings.length) return [];
    const names = headings.map((heading): Passage => ({ field: 'name', text: heading.text, line: heading.line }));
    return [{ title, within: headings[1]?.text, line, passages: [...names, ...body] }];
  });
  return [...(opening!.body.length ? [{ line: 0, passages: opening!.body }] : []), ...nameParts(parts)];
}
