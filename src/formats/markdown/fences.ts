interface Fence {
  /** In lower case. */
  language: string;
  /** The lines between the marks. */
  start: number;
  end: number;
  /** The `>` marks of the quotation that it stands in. */
  margin: string;
}

const MARKS = /^\uFEFF?([ \t>]*)(?:(?:[-*+]|\d+[.)])[ \t]+)?(`{3,}(?!`)|~{3,}(?!~))([^\r\n]*)(?:\r\n?|\n)?/gm;

/**
 * The closed fences of a Markdown text. Unlike CommonMark this takes them at any indentation,
 * because MkDocs and Sphinx indent the contents of admonitions and tabs.
 */
export function findFences(text: string): Fence[] {
  const fences: Fence[] = [];
  let open: (Omit<Fence, 'end'> & { marks: string }) | undefined;
  for (const match of text.matchAll(MARKS)) {
    const [whole, indent = '', marks = '', info = ''] = match;
    if (!open) {
      const isInlineCode = marks[0] === '`' && info.includes('`');
      const language = /^[\s{]*([\w-]*)/.exec(info)![1]!.toLowerCase();
      const margin = indent.slice(0, indent.lastIndexOf('>') + 1);
      if (!isInlineCode) open = { language, start: match.index + whole.length, margin, marks };
    } else if (marks.startsWith(open.marks) && !info.trim()) {
      fences.push({ language: open.language, start: open.start, end: match.index, margin: open.margin });
      open = undefined;
    }
  }
  return fences;
}
