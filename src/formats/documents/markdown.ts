import MarkdownIt, { type Token } from 'markdown-it';
import type { Artifact } from '../../trace/artifact';
import { type Block, sectionsOf } from './sections';

/** YAML, told from a rule by its first key, or TOML. */
const FRONT_MATTER = /^(---[ \t]*\n(?=[\w-]+:)[^]*?\n(---|\.\.\.)|\+\+\+\n[^]*?\n\+\+\+)[ \t]*(\n|$)/;

const markdown = new MarkdownIt({ html: true });

const onlyLineEnds = (text: string): string => text.replace(/[^\n]+/g, ' ');

/** What a reader sees: no link targets, tags or comments. */
function shownText({ type, content, children }: Token): string {
  if (children) return children.map(shownText).join('');
  if (type.endsWith('break')) return '\n';
  return type.startsWith('html') ? content.replace(/<!--[^]*?(-->|$)|<[^<>]*>/g, onlyLineEnds) : content;
}

export function readMarkdownSections(text: string): Artifact[] {
  // On a Mac, the key held down for `#` often makes the next space a no-break one.
  const tokens = markdown.parse(text.replace(FRONT_MATTER, onlyLineEnds).replaceAll('\u00a0', ' '), {});
  let line = 0;
  const blocks = tokens.map((token, place): Block => {
    line = token.map?.[0] ?? line;
    const opener = tokens[place - 1];
    if (opener?.type === 'heading_open' && opener.level === 0) {
      return { text: shownText(token).replace(/\s+/g, ' ').trim(), line, level: Number(opener.tag.slice(1)) };
    }
    return { text: shownText(token), line: token.type === 'fence' ? line + 1 : line };
  });
  return sectionsOf(blocks);
}
