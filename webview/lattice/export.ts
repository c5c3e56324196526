import { toDot } from '../../src/diagram/export/dot';
import { toSvg } from '../../src/diagram/export/svg';
import { toTikz } from '../../src/diagram/export/tikz';
import type { Picture } from '../../src/diagram/picture';
import { type DataFormat, pickExport, saveData } from '../../src/protocol/lattice';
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
  /** Contexts and families get a suffix, so that the name proposed is never that of the source. */
  ending: string;
  save(fileName: string): Promise<unknown>;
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
  const part = contexts.length > 1 ? `-${scope.context.replace(/[^\p{L}\p{N}]+/gu, '-')}` : '';
  const drawn = (
    label: string,
    description: string,
    ending: string,
    write: (picture: Picture) => string | Promise<string>,
  ): Format => ({
    label,
    description,
    ending: part + ending,
    save: async (fileName) =>
      save({ fileName, near: scope.uri, content: await write(picture), encoding: write === toPng ? 'base64' : 'utf8' }),
  });
  const data = (label: string, description: string, ending: string, format: DataFormat): Format => ({
    label,
    description,
    ending,
    save: (fileName) => task.run(saveData, { scope, look, format, fileName }, 'Exporting'),
  });
  return [
    drawn('SVG', 'the picture as drawn', '.svg', toSvg),
    drawn('PNG', 'the picture as drawn', '.png', toPng),
    drawn('TikZ', 'the picture for LaTeX', '.tex', toTikz),
    drawn('DOT', 'the drawn concepts for Graphviz', '.dot', ({ cards, edges, direction }) =>
      toDot({ cards, links: edges }, direction),
    ),
    data('D3 tree', 'the whole concept tree as JSON', `${part}-tree.json`, 'd3-tree'),
    data('Context', 'this context at this step, as .cxt', `${part}-context.cxt`, 'cxt'),
    data('Family', 'all contexts and relations, as .rcft', '-family.rcft', 'rcft'),
  ];
}

/** Lets the user choose a format and a place, and saves the drawing there. */
export async function exportDrawing(session: Session, task: Task): Promise<void> {
  const formats = formatsOf(session, task);
  const choices = formats.map(({ label, description }) => ({ label, description }));
  const format = formats[(await request(pickExport, choices)) ?? -1];
  await format?.save(session.fileName.replace(/\.[^.]*$/, '') + format.ending);
}
