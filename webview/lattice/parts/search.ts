import { type Match, searchConcepts } from '../../../src/protocol/lattice';
import { countOf } from '../../../src/support/wording';
import { searchField } from '../../shared/controls';
import { fill, html } from '../../shared/dom';
import { announce } from '../../shared/states';
import { Task } from '../../shared/task';
import type { Explorer } from '../explorer';

/** Finds concepts by the names of their objects and attributes, whether or not they are drawn. */
export function search(explorer: Explorer): HTMLElement {
  let matches: Match[] = [];
  let active = 0;
  const list = html('ul', { class: 'matches', role: 'listbox', 'aria-label': 'Matches', hidden: true });
  const task = new Task({ onError: (message) => fill(list, html('li', { class: 'muted' }, message)) });

  const choose = ({ key }: Match): void => {
    list.hidden = true;
    explorer.show(key);
  };
  const activate = (index: number): void => {
    active = (index + matches.length) % matches.length;
    [...list.children].forEach((row, place) => row.setAttribute('aria-selected', String(place === active)));
    list.children[active]!.scrollIntoView({ block: 'nearest' });
    announce(`${matches[active]!.text}, ${active + 1} of ${countOf(matches.length, 'match', 'matches')}`);
  };
  const rowOf = (match: Match): HTMLElement =>
    html(
      'li',
      { role: 'option', onmousedown: () => choose(match) },
      html('span', {}, match.text),
      html('span', { class: 'muted' }, match.detail),
    );

  const lookUp = async (text: string): Promise<void> => {
    matches = [];
    const found = await task.run(searchConcepts, { ...explorer.choices, text });
    if (!found) return;
    matches = found;
    list.hidden = text.trim() === '' || document.activeElement !== field;
    fill(list, matches.length > 0 ? matches.map(rowOf) : html('li', { class: 'muted' }, 'Nothing has that name.'));
    if (matches.length > 0) activate(0);
    else if (!list.hidden) announce('No matches');
  };
  let lookingUp = Promise.resolve();
  const onkeydown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') list.hidden = true;
    else if (event.key === 'Enter') void lookingUp.then(() => matches[active] && choose(matches[active]!));
    else if ((event.key === 'ArrowDown' || event.key === 'ArrowUp') && matches.length > 0) {
      event.preventDefault();
      list.hidden = false;
      activate(active + (event.key === 'ArrowDown' ? 1 : -1));
    }
  };
  const onfocusout = (): void => void (list.hidden = true);
  const field = searchField('Search', (text) => (lookingUp = lookUp(text)), { onkeydown, onfocusout, size: 4 });
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || (event.target as Element).matches('vscode-text-field')) return;
    event.preventDefault();
    field.focus();
  });
  return html('div', { class: 'search' }, field, list);
}
