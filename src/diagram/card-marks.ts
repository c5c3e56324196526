import {
  compartmentHeight,
  DETAIL_FONT,
  KNOB_ROOM,
  LINE_HEIGHT,
  OBJECT_FONT,
  PADDING,
  SHEET_OFFSET,
} from './card-size';
import { portOf } from './geometry';
import type { Colour, Label, Mark, Shape } from './marks';
import { boxPath, circlePath, polyline } from './paths';
import type { Box, ConceptKind, Direction, Line, PlacedCard, Point } from './picture';
import { type Font, textWidth } from './text-width';

export const KIND_COLOURS: Record<ConceptKind, Colour> = { existing: 'blue', new: 'green', merged: 'amber' };
const TONE_COLOURS = { muted: 'muted', proposed: 'text', added: 'purple' } as const;
const BASELINE = 11.5;

/** The more stable, the deeper the tint. It stays light enough to read on. */
export const stabilityTint = (stability: number): Pick<Shape, 'fill' | 'fillOpacity'> => ({
  fill: 'blue',
  fillOpacity: Math.round(2 + 53 * stability) / 100,
});

function label({ text, tone }: Line, font: Font, at: Point, centred = false): Label {
  const colour = tone ? TONE_COLOURS[tone] : 'text';
  const bold = font.bold && tone !== 'muted';
  return { text, ...at, ...font, bold, colour, centred, italic: tone === 'proposed' };
}

function outlinePath(kind: ConceptKind, box: Box, isBand = false): string {
  return kind === 'new' ? boxPath(box, Math.min(8, box.width / 2), 'cut', isBand) : boxPath(box, 3, 'round', isBand);
}

function frame({ kind, width, height, objects, attributes, stability, added }: PlacedCard): Shape[] {
  const colour = KIND_COLOURS[kind];
  const sheet = kind === 'merged' ? SHEET_OFFSET : 0;
  const front = { x: 0, y: 0, width: width - sheet, height: height - sheet };
  const outline = outlinePath(kind, front);
  const shapes: Shape[] = [];
  if (added) {
    const halo = outlinePath(kind, { x: -3, y: -3, width: width + 6, height: height + 6 });
    shapes.push({ path: halo, stroke: 'purple', strokeWidth: 2, dashed: true });
  }
  if (sheet)
    shapes.push({ path: outlinePath(kind, { ...front, x: sheet, y: sheet }), fill: 'surface', stroke: colour });
  shapes.push({ path: outline, fill: 'surface' });
  if (stability !== undefined) {
    shapes.push({ path: outline, ...stabilityTint(stability) });
  } else if (objects.length > 0) {
    const band = outlinePath(kind, { ...front, height: compartmentHeight(objects) }, attributes.length > 0);
    shapes.push({ path: band, fill: colour, fillOpacity: 0.2 });
  } else shapes.push({ path: outline, fill: colour, fillOpacity: 0.08 });
  return [...shapes, { path: outline, stroke: colour, strokeWidth: 1.2, isOutline: true }];
}

function labels({ kind, width, objects, attributes }: PlacedCard): Label[] {
  const middle = (width - (kind === 'merged' ? SHEET_OFFSET : 0)) / 2;
  const baseline = (index: number, top = 0): number => top + PADDING.y + index * LINE_HEIGHT + BASELINE;
  const top = compartmentHeight(objects);
  return [
    ...objects.map((line, index) => label(line, OBJECT_FONT, { x: middle, y: baseline(index) }, true)),
    ...attributes.map((line, index) => label(line, DETAIL_FONT, { x: PADDING.x, y: baseline(index, top) })),
  ];
}

/** An upward arrow in a disc: there is something to lift. */
export function suggestionBadge({ x, y }: Point): Shape[] {
  const arrow = polyline([x - 3, y - 0.5], [x, y - 3.5], [x + 3, y - 0.5]) + polyline([x, y - 3], [x, y + 4]);
  return [
    { path: circlePath({ x, y }, 7), fill: 'amber', stroke: 'surface', strokeWidth: 1.5 },
    { path: arrow, stroke: 'surface', strokeWidth: 1.6 },
  ];
}

/** Counts the neighbours that are left out, on the side where they would be. */
function morePill(card: PlacedCard, direction: Direction, side: 0 | 1, count: number): Mark[] {
  if (count === 0) return [];
  const font = { size: 9 };
  const text = `+${count.toLocaleString('en')}`;
  const [width, height] = [textWidth(text, font) + 8, 13];
  const { x, y } = portOf({ ...card, x: 0, y: 0 }, direction, side);
  const outwards = side ? 1 : -1;
  const centre = direction === 'down' ? { x, y: y + outwards * 5 } : { x: x + outwards * (width / 2 - 3), y };
  const path = boxPath({ x: centre.x - width / 2, y: centre.y - height / 2, width, height }, height / 2, 'round');
  return [
    { path, fill: 'surface', stroke: 'edge' },
    { text, x: centre.x, y: centre.y + 3.2, ...font, colour: 'text', centred: true },
  ];
}

/** As in the paper: attributes on the upper line, objects on the lower, and filled where it can open. */
function treeNode({ branch, width, height, objects, attributes, stability, hasSuggestion }: PlacedCard): Mark[] {
  const radius = 4 + 4.5 * Math.sqrt(branch!.share);
  const y = height / 2;
  const band = boxPath({ x: KNOB_ROOM - 3, y: 0, width: width - KNOB_ROOM + 3, height }, 3, 'round');
  const knob = circlePath({ x: radius, y }, radius);
  const stem: Shape = { path: polyline([2 * radius, y], [width, y]), stroke: 'edge' };
  return [
    ...(stability === undefined ? [] : [{ path: band, ...stabilityTint(stability) }]),
    ...(branch!.state === 'open' ? [stem] : []),
    { path: knob, fill: branch!.state === 'closed' ? 'blue' : 'surface' },
    { path: knob, stroke: 'blue', strokeWidth: 1.6, isOutline: true },
    ...attributes.map((line) => label(line, OBJECT_FONT, { x: KNOB_ROOM, y: y - 4 })),
    ...objects.map((line) => label(line, DETAIL_FONT, { x: KNOB_ROOM, y: y + 12 })),
    ...(hasSuggestion ? suggestionBadge({ x: 0, y: 5 }) : []),
  ];
}

/** How a card is drawn, from its top left corner. */
export function cardMarks(card: PlacedCard, direction: Direction): Mark[] {
  if (card.branch) return treeNode(card);
  return [
    ...frame(card),
    ...labels(card),
    ...(card.hasSuggestion ? suggestionBadge({ x: card.width - 1, y: 1 }) : []),
    ...morePill(card, direction, 0, card.hidden?.above ?? 0),
    ...morePill(card, direction, 1, card.hidden?.below ?? 0),
  ];
}
