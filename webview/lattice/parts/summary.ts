import type { Drawing } from '../../../src/protocol/lattice';
import { countOf } from '../../../src/support/wording';
import { link } from '../../shared/controls';
import { type Child, html } from '../../shared/dom';
import type { Explorer } from '../explorer';
import { type Part, refiller } from './part';

function howMany({ picture, total }: Drawing): string {
  const hidden = total - picture.cards.length;
  if (hidden === 0) return countOf(total, 'concept');
  return `${picture.cards.length.toLocaleString('en')} of ${countOf(total, 'concept')}, ${hidden.toLocaleString('en')} hidden`;
}

function actions(explorer: Explorer, { picture, isNeighbourhood, canDrawWhole }: Drawing): Child[] {
  const states = picture.cards.map(({ branch }) => branch?.state);
  return [
    isNeighbourhood && canDrawWhole && link('Draw all', () => explorer.changeLook({ reach: 'whole' })),
    states.includes('closed') && link('Expand all', () => void explorer.draw({ kind: 'open-all' })),
    states.lastIndexOf('open') > 0 && link('Collapse all', () => void explorer.draw({ kind: 'start' })),
  ];
}

/** Says how much of which file is drawn. */
export function summary(explorer: Explorer): Part {
  const element = html('div', { class: 'summary', role: 'status' });
  const refill = refiller(element);
  return {
    element,
    update({ fileName }, drawing) {
      const content = html(
        'div',
        {},
        html('span', { class: 'muted' }, `${fileName}: ${howMany(drawing)}`),
        actions(explorer, drawing),
      );
      refill(content.textContent, () => [...content.children]);
    },
  };
}
