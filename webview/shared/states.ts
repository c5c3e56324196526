import { type Child, html, icon } from './dom';

function state(codicon: string, role: string, title: string, advice: Child, actions: Child[]): HTMLElement {
  return html(
    'div',
    { class: `state state-${role}`, role },
    icon(codicon),
    html('h2', {}, title),
    html('p', {}, advice),
    actions.length > 0 && html('div', { class: 'row' }, actions),
  );
}

/** Fills a view that has nothing to show. `advice` says what to do about it. */
export const emptyState = (title: string, advice: Child, ...actions: Child[]): HTMLElement =>
  state('info', 'status', title, advice, actions);

export const errorState = (title: string, advice: Child, ...actions: Child[]): HTMLElement =>
  state('error', 'alert', title, advice, actions);

/** A line above a result, such as to say that it is partial. */
export function notice(severity: 'info' | 'warning' | 'error', ...content: Child[]): HTMLElement {
  const role = severity === 'error' ? 'alert' : 'status';
  return html('div', { class: `notice notice-${severity}`, role }, icon(severity), html('span', {}, content));
}

const announcer = document.body.appendChild(html('div', { class: 'visually-hidden', 'aria-live': 'polite' }));

/** Says something to a screen reader only. */
export function announce(text: string): void {
  announcer.textContent = text;
}
