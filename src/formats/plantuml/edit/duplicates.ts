import type { WrittenMember } from '../reader/outline';
import { excerpt } from '../source/report';
import { takeModifiers } from '../syntax/modifiers';
import { Refusal } from './refusal';

const wordsOf = (text: string): string[] => text.replace(/\{[^{}]*\}/g, '').match(/[\p{L}\p{N}_*]+/gu) ?? [];
const textOf = ({ line, from }: WrittenMember): string => line.text.slice(from);
const ownerOf = ({ owner: { entity } }: WrittenMember): string => entity.classifier!.displayName ?? entity.name;

/** What a line shows besides the member as the model has it: a hyperlink, a remark, underlining. */
function extrasOf(written: WrittenMember): string[] {
  const { span: _, nameSpan: __, visibility: ___, ...fields } = written.member;
  const known = new Set(wordsOf(Object.values(fields).join(' ')));
  return [...takeModifiers(textOf(written)).asides, ...wordsOf(textOf(written)).filter((word) => !known.has(word))];
}

/**
 * Comments that keep what only the line of `duplicate` says, once the line of `kept` stands for both.
 * An attribute's line is often all that describes it (`<u>id</u>` is a key), so there a difference is refused.
 */
export function remarksToKeep(duplicate: WrittenMember, kept: WrittenMember): string[] {
  if ('parameters' in duplicate.member) {
    const shown = takeModifiers(textOf(kept)).asides;
    const lost = takeModifiers(textOf(duplicate)).asides.filter((aside) => !shown.includes(aside));
    return lost.map((aside) => `' In ${ownerOf(duplicate)}: ${aside}`);
  }
  const [own, others] = [extrasOf(duplicate), extrasOf(kept)];
  const odd = own.find((extra) => !others.includes(extra)) ?? others.find((extra) => !own.includes(extra));
  if (odd === undefined) return [];
  const owners = `${ownerOf(duplicate)} and ${ownerOf(kept)}`;
  const difference = odd.startsWith('[[') ? 'one of their hyperlinks would be lost' : `only one has ${excerpt(odd)}`;
  throw new Refusal(`${owners} write ${kept.member.name} differently: ${difference}.`);
}
