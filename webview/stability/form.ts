import { countOf } from '../../src/support/wording';
import { button, checkbox, searchField, textField } from '../shared/controls';
import { fill, html } from '../shared/dom';
import { notice } from '../shared/states';

const MOST_BOXES = 120;
const SEARCH_FROM = 16;

export interface FormSpec {
  /** Without it, the form asks for no name. */
  name?: { label: string; initial?: string };
  /** The indices in `first` lead the list; with `only`, they are all of it. */
  choices?: {
    legend: string;
    names: readonly string[];
    first: readonly number[];
    ticked: readonly number[];
    only?: boolean;
  };
  action: string;
  /** Rejects with a message for the user. */
  submit(name: string, ticked: number[]): Promise<unknown>;
}

function checklist({ legend, names, first, only }: NonNullable<FormSpec['choices']>, ticked: Set<number>): HTMLElement {
  const leading = new Set(first);
  const all = only ? first : [...first, ...[...names.keys()].filter((index) => !leading.has(index))];
  const boxes = html('div', { class: 'boxes' });
  const box = (index: number): HTMLElement => {
    const element = checkbox(names[index]!, ticked.has(index), (checked) =>
      checked ? ticked.add(index) : ticked.delete(index),
    );
    element.classList.toggle('leading', leading.has(index));
    return element;
  };
  const filter = (text: string): void => {
    const found = all.filter((index) => names[index]!.toLowerCase().includes(text.toLowerCase()));
    const hidden = found.length - MOST_BOXES;
    fill(
      boxes,
      found.slice(0, MOST_BOXES).map(box),
      hidden > 0 && html('span', { class: 'muted' }, `Filter to see ${countOf(hidden, 'other')}.`),
    );
  };
  filter('');
  return html(
    'fieldset',
    {},
    html('legend', {}, legend),
    all.length >= SEARCH_FROM && searchField('Filter', filter),
    boxes,
  );
}

function answerForm({ name, choices, action, submit }: FormSpec, close: () => void): HTMLElement {
  const ticked = new Set(choices?.ticked);
  const problem = html('div');
  const field = name && textField(name.label, () => fill(problem), { value: name.initial, class: 'name' });
  async function send(): Promise<void> {
    const text = field?.value.trim() ?? '';
    try {
      if (field && !text) throw new Error('Give it a name.');
      await submit(
        text,
        [...ticked].sort((a, b) => a - b),
      );
    } catch (error) {
      fill(problem, notice('error', (error as Error).message));
    }
  }
  const onkeydown = ({ key, target }: KeyboardEvent): void => {
    if (key === 'Escape') close();
    else if (key === 'Enter' && target === field) void send();
  };
  requestAnimationFrame(() => field?.focus());
  return html(
    'div',
    { class: 'form', role: 'form', 'aria-label': action, onkeydown },
    field,
    choices && checklist(choices, ticked),
    problem,
    html(
      'div',
      { class: 'row' },
      button(action, () => void send(), { appearance: 'primary' }),
      button('Cancel', close),
    ),
  );
}

/** A row of answers. One that is given by a form gives way to it until it is cancelled. */
export function answers(...choices: (false | [label: string, answer: FormSpec | (() => void)])[]): HTMLElement {
  const area = html('div', { class: 'answers' });
  const showChoices = (): void => {
    const buttons = choices
      .filter((choice) => choice !== false)
      .map(([label, answer], index) => {
        const onclick = typeof answer === 'function' ? answer : () => fill(area, answerForm(answer, showChoices));
        return button(label, onclick, index === 0 ? { appearance: 'primary' } : {});
      });
    fill(area, html('div', { class: 'row' }, buttons));
  };
  showChoices();
  return area;
}
