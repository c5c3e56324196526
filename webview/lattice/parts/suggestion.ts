import type { Picture } from '../../../src/diagram/picture';
import { COMMANDS } from '../../../src/protocol/hints';
import type { SuggestionDetails } from '../../../src/protocol/lattice';
import { button } from '../../shared/controls';
import { html } from '../../shared/dom';
import { runCommand } from '../../shared/editor';
import { drawStill } from '../canvas/draw-marks';

function figure(caption: string, picture: Picture): HTMLElement {
  const label = `${caption}: ${picture.cards.map(({ description }) => description).join(' ')}`;
  return html('figure', {}, html('figcaption', {}, caption), drawStill(picture, label));
}

export function suggestion(uri: string, { id, message, fix, before, after }: SuggestionDetails): HTMLElement {
  const apply = (): void => void runCommand(COMMANDS.applyFix, { uri, id, title: fix?.title });
  return html(
    'section',
    { class: 'suggestion', 'aria-label': 'Suggestion' },
    html('p', {}, message),
    fix && (fix.disabled || !fix.preserving) && html('p', { class: 'muted' }, fix.disabled ?? fix.title),
    html(
      'div',
      { class: 'row' },
      fix && button('Apply', apply, { appearance: 'primary', title: fix.title, disabled: fix.disabled !== undefined }),
      button('Dismiss', () => void runCommand(COMMANDS.dismiss, { uri, id })),
    ),
    figure('Before', before),
    after && figure('After', after),
  );
}
