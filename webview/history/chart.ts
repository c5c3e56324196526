import { line, max, pointer, scaleLinear } from 'd3';
import type { Version } from '../../src/protocol/history';
import { type Column, revisionLabel } from '../../src/protocol/history-table';
import { fill, html, svg } from '../shared/dom';

const HEIGHT = 150;
const MARGIN = { top: 8, right: 28, bottom: 22, left: 44 };
const PIXELS_PER_LABEL = 72;
/** Closer than this, dots run together. */
const PIXELS_PER_DOT = 10;

/** One group of columns over the versions. Its legend gives the values of the selected version. */
export class Chart {
  private readonly drawing = svg('svg', { height: HEIGHT, 'aria-hidden': true });
  private readonly cursor = svg('line', { class: 'cursor', y1: MARGIN.top, y2: HEIGHT - MARGIN.bottom });
  private readonly legend = html('div', { class: 'legend' });
  private readonly x = scaleLinear();
  private selected = 0;
  readonly element: HTMLElement;

  constructor(
    title: string,
    private readonly columns: Column[],
    private readonly versions: Version[],
    onSelect: (index: number) => void,
  ) {
    this.element = html('figure', { class: 'chart' }, html('figcaption', {}, title), this.legend, this.drawing);
    this.x.domain([0, versions.length - 1]).clamp(true);
    this.drawing.addEventListener('pointermove', (event) => onSelect(Math.round(this.x.invert(pointer(event)[0]))));
    new ResizeObserver(([entry]) => this.draw(entry!.contentRect.width)).observe(this.element);
  }

  select(index: number): void {
    this.selected = index;
    for (const end of ['x1', 'x2']) this.cursor.setAttribute(end, String(this.x(index)));
    const entries = this.columns.map((column, series) => {
      const value = column.valueOf(this.versions[index]!)?.toLocaleString() ?? '–';
      const swatch = svg(
        'svg',
        { width: 18, height: 8, class: `series series-${series}` },
        svg('path', { d: 'M0,4H18' }),
      );
      return html('span', {}, swatch, `${column.label}:`, html('b', {}, value));
    });
    fill(this.legend, entries);
  }

  private draw(width: number): void {
    const { x, versions, columns } = this;
    x.range([MARGIN.left, Math.max(MARGIN.left, width - MARGIN.right)]);
    const highest = max(columns.flatMap((column) => versions.map((version) => column.valueOf(version) ?? 0)));
    const y = scaleLinear([0, highest || 1], [HEIGHT - MARGIN.bottom, MARGIN.top]).nice(4);
    const [left, right] = x.range() as [number, number];
    const pixelsPerVersion = (right - left) / Math.max(1, versions.length - 1);

    const grid = y
      .ticks(4)
      .filter(Number.isInteger)
      .map((tick) => [
        svg('line', { class: 'grid', x1: left, x2: right, y1: y(tick), y2: y(tick) }),
        svg(
          'text',
          { x: left - 8, y: y(tick), dy: '0.32em', 'text-anchor': 'end' },
          y.tickFormat(4, tick < 1e4 ? ',d' : '~s')(tick),
        ),
      ]);
    const every = Math.ceil(PIXELS_PER_LABEL / pixelsPerVersion);
    const labels = versions.map(
      (version, at) =>
        (versions.length - 1 - at) % every === 0 &&
        svg('text', { x: x(at), y: HEIGHT - 6, 'text-anchor': 'middle' }, revisionLabel(version)),
    );
    const lines = columns.map((column, series) => {
      const values = versions.map((version) => column.valueOf(version));
      const path = line<number | undefined>(
        (_, at) => x(at),
        (value) => y(value!),
      ).defined((value) => value !== undefined);
      const dots = pixelsPerVersion < PIXELS_PER_DOT ? [] : values;
      return svg(
        'g',
        { class: `series series-${series}` },
        svg('path', { d: path(values) ?? '' }),
        dots.map((value, at) => value !== undefined && svg('circle', { cx: x(at), cy: y(value), r: 2.5 })),
      );
    });
    fill(this.drawing, grid, labels, this.cursor, lines);
    this.select(this.selected);
  }
}
