import mammoth from 'mammoth';
import { InputError } from '../../support/input-error';
import type { Artifact } from '../../trace/artifact';
import { type Block, sectionsOf } from './sections';

/** A node of mammoth's document tree. */
interface WordElement {
  type: string;
  children?: WordElement[];
  value?: string;
  styleId?: string | null;
  styleName?: string | null;
}

function textOf({ type, children, value }: WordElement): string {
  return type === 'text' ? value! : (children?.map(textOf).join('') ?? ' ');
}

/** Word keeps the English names of its built-in styles, whatever its language. */
function blocksOf(element: WordElement): Block[] {
  if (element.type !== 'paragraph') return element.children?.flatMap(blocksOf) ?? [];
  const style = element.styleName ?? element.styleId ?? '';
  if (/^toc /i.test(style)) return [];
  const level = /^title$/i.test(style) ? 1 : Number(/^heading ?(\d)$/i.exec(style)?.[1]) + 1;
  return [{ text: textOf(element).replace(/\s+/g, ' ').trim(), line: 0, level: level || undefined }];
}

/** A Word document, by section. It has no lines to point to. */
export async function readWordSections(buffer: Buffer): Promise<Artifact[]> {
  let blocks: Block[] = [];
  const takeBlocks = (document: WordElement): WordElement => {
    blocks = blocksOf(document);
    return { ...document, children: [] };
  };
  await mammoth.convertToHtml({ buffer }, { transformDocument: takeBlocks }).catch(() => {
    throw new InputError('The file is not a readable Word document. It may be damaged, or have a password.');
  });
  return sectionsOf(blocks);
}
