import { toDot } from '../../src/diagram/export/dot';
import { toSvg } from '../../src/diagram/export/svg';
import { toTikz } from '../../src/diagram/export/tikz';
import type { Picture } from '../../src/diagram/picture';
import { type DataFormat, exportData, pickExport } from '../../src/protocol/lattice';
import { request } from '../shared/channel';
import { save } from '../shared/editor';
import type { Task } from '../shared/task';
import type { Session } from './session';

const PNG_SCALE = 2;
/** Browsers give a blank canvas past sizes like these. */
const PNG_LIMITS = { side: 16_000, pixels: 64_000_000 };

interface Format {
  label: string;
  description: string;
  ending: string;
  write(): string | Promise<string | undefined>;
}

/** In base 64. */
async function toPng(picture: Picture): Promise<string> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([toSvg(picture)], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { width, height } = image;
  const scale = Math.min(
    PNG_SCALE,
    PNG_LIMITS.side / Math.max(width, height),
    Math.sqrt(PNG_LIMITS.pixels / (width * height)),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale });
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png').split(',')[1]!;
}

function formatsOf({ drawing, look }: Session, task: Task): Format[] {
  const { picture, scope, contexts } = drawing!;
  const data = (format: DataFormat) => () => task.run(exportData, { scope, look, format }, 'Exporting');
  const dot = (): string => toDot({ cards: picture.cards, links: picture.edges }, picture.direction);
  const part = contexts.length > 1 ? `-${scope.context.replace(/[^\p{L}\p{N}]+/gu, '-')}` : '';
  return [
    { label: 'SVG', description: 'the picture as drawn', ending: `${part}.svg`, write: () => toSvg(picture) },
    { label: 'PNG', description: 'the picture as drawn', ending: `${part}.png`, write: () => toPng(picture) },
    { label: 'TikZ', description: 'the picture for LaTeX', ending: `${part}.tex`, write: () => toTikz(picture) },
    { label: 'DOT', description: 'the drawn concepts for Graphviz', ending: `${part}.dot`, write: dot },
    {
      label: 'D3 tree',
      description: 'the whole concept tree as JSON',
      ending: `${part}-tree.json`,
      write: data('d3-tree'),
    },
    {
      label: 'Context',
      description: 'this context at this step, as .cxt',
      ending: `${part}-context.cxt`,
      write: data('cxt'),
    },
    {
      label: 'Family',
      description: 'all contexts and relations, as .rcft',
      ending: '-family.rcft',
      write: data('rcft'),
    },
  ];
}

/** Lets the user choose a format and a place, and saves the drawing there. */
export async function exportDrawing(session: Session, task: Task): Promise<void> {
  const formats = formatsOf(session, task);
  const choices = formats.map(({ label, description }) => ({ label, description }));
  const format = formats[(await request(pickExport, choices)) ?? -1];
  const content = await format?.write();
  if (!format || content === undefined) return;
  await save({
    fileName: session.fileName.replace(/\.[^.]*$/, '') + format.ending,
    near: session.scope.uri,
    content,
    encoding: format.label === 'PNG' ? 'base64' : 'utf8',
  });
}
