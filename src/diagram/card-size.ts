import type { Card, Line, PlacedCard, Size } from './picture';
import { fitText, type Font, textWidth } from './text-width';

export const OBJECT_FONT: Font = { size: 12, bold: true };
export const DETAIL_FONT: Font = { size: 11 };
export const LINE_HEIGHT = 15;
export const PADDING = { x: 10, y: 5 };
/** How far the second sheet of a merged concept shows. */
export const SHEET_OFFSET = 4;
/** The room that a tree's node takes before its labels. */
export const KNOB_ROOM = 22;

const WIDEST_LABEL = 200;
export const WIDEST_TREE_LABEL = 260;
const BARE_SIZE = 16;

export const compartmentHeight = (lines: readonly Line[]): number =>
  lines.length && lines.length * LINE_HEIGHT + 2 * PADDING.y;

function sizeOf({ kind, objects, attributes, branch }: Card, labelWidth: number): Size {
  if (branch) return { width: KNOB_ROOM + labelWidth + 4, height: 2 * LINE_HEIGHT + 2 };
  if (objects.length + attributes.length === 0) return { width: BARE_SIZE, height: BARE_SIZE };
  const sheet = kind === 'merged' ? SHEET_OFFSET : 0;
  return {
    width: Math.max(40, labelWidth + 2 * PADDING.x) + sheet,
    height: compartmentHeight(objects) + compartmentHeight(attributes) + sheet,
  };
}

/** The card at the origin, as large as its labels, which are cut to a readable width. */
export function measured(card: Card): PlacedCard {
  let labelWidth = 0;
  const fitted = (lines: Line[], font: Font): Line[] =>
    lines.map((line) => {
      const text = fitText(line.text, font, card.branch ? WIDEST_TREE_LABEL : WIDEST_LABEL);
      labelWidth = Math.max(labelWidth, 2 * Math.ceil(textWidth(text, font) / 2));
      return { ...line, text };
    });
  // A tree is read by its attributes, a lattice by its objects.
  const objects = fitted(card.objects, card.branch ? DETAIL_FONT : OBJECT_FONT);
  const attributes = fitted(card.attributes, card.branch ? OBJECT_FONT : DETAIL_FONT);
  return { ...card, objects, attributes, x: 0, y: 0, ...sizeOf(card, labelWidth) };
}
