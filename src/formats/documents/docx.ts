import JSZip from 'jszip';
import mammoth from 'mammoth';
import { InputError } from '../../support/input-error';
import type { Artifact } from '../../trace/artifact';
import { type Block, sectionsOf } from './sections';

const MOST_UNPACKED_MEGABYTES = 32;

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

/** Counts the text as it unpacks, since the sizes that a zip file states may be false. */
async function checkUnpackedSize(buffer: Buffer): Promise<void> {
  let bytesLeft = MOST_UNPACKED_MEGABYTES * 2 ** 20;
  for (const entry of (await JSZip.loadAsync(buffer)).file(/\.(xml|rels)$/i)) {
    await new Promise((resolve, reject) => {
      const stream = entry.nodeStream().on('end', resolve).on('error', reject);
      stream.on('data', ({ length }: Buffer) => {
        if ((bytesLeft -= length) >= 0) return;
        stream.pause();
        reject(new InputError(`The text unpacks to more than the limit of ${MOST_UNPACKED_MEGABYTES} MB.`));
      });
    });
  }
}

/** A Word document, by section. It has no lines to point to. */
export async function readWordSections(buffer: Buffer): Promise<Artifact[]> {
  let blocks: Block[] = [];
  const takeBlocks = (document: WordElement): WordElement => {
    blocks = blocksOf(document);
    return { ...document, children: [] };
  };
  try {
    await checkUnpackedSize(buffer);
    await mammoth.convertToHtml({ buffer }, { transformDocument: takeBlocks });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('The file is not a readable Word document. It may be damaged, or have a password.');
  }
  return sectionsOf(blocks);
}
