import { cardMarks } from '../../../src/diagram/card-marks';
import { edgeMarks } from '../../../src/diagram/edge-marks';
import { boundsOf } from '../../../src/diagram/geometry';
import { type Colour, type Mark, svgAttributes } from '../../../src/diagram/marks';
import type { Picture, Point } from '../../../src/diagram/picture';
import { FONT_FAMILY } from '../../../src/diagram/text-width';
import { svg } from '../../shared/dom';

const inTheme = (colour: Colour): string => `var(--${colour})`;

export function drawMark(mark: Mark): SVGElement {
  const attributes = svgAttributes(mark, inTheme);
  return 'path' in mark
    ? svg('path', { ...attributes, class: mark.isOutline ? 'outline' : undefined })
    : svg('text', attributes, mark.text);
}

export const translation = ({ x, y }: Point): string => `translate(${x} ${y})`;

/** A small picture that is only looked at. It shrinks to fit its container. */
export function drawStill(picture: Picture, label: string, margin = 4): SVGSVGElement {
  const { x, y, width, height } = boundsOf(picture, margin);
  const frame = { viewBox: `${x} ${y} ${width} ${height}`, width, height };
  return svg(
    'svg',
    { ...frame, class: 'still', role: 'img', 'aria-label': label, 'font-family': FONT_FAMILY },
    picture.edges.flatMap((edge) => edgeMarks(edge, picture).map(drawMark)),
    picture.cards.map((card) =>
      svg('g', { transform: translation(card) }, cardMarks(card, picture.direction).map(drawMark)),
    ),
  );
}
