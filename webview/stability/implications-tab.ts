import type { ImplicationState, NamedImplication } from '../../src/protocol/stability';
import { countOf, listOf } from '../../src/support/wording';
import { iconButton } from '../shared/controls';
import { type Child, html } from '../shared/dom';
import { emptyState } from '../shared/states';
import type { Exploration } from './exploration';
import { answers, type FormSpec } from './form';

/** An implication whose conclusion is all the other attributes says that nothing has its premise. */
const isExclusion = ({ premise, conclusion }: NamedImplication, { names }: ImplicationState): boolean =>
  conclusion.length > 3 && premise.length + conclusion.length === names.attributes.length;

const strong = (names: string[]): HTMLElement => html('strong', {}, listOf(names));

function card(
  exploration: Exploration,
  state: ImplicationState,
  question: NonNullable<ImplicationState['question']>,
): HTMLElement {
  const { attributes } = state.names;
  const named = (indices: number[]): string[] => indices.map((index) => attributes[index]!);
  const implication = { premise: named(question.premise), conclusion: named(question.conclusion) };
  const { premise, conclusion } = implication;
  const { support, examples } = question;
  const wording =
    support === 0 && premise.length > 0
      ? ['Is it true that nothing has ', strong(premise), premise.length > 1 ? ' together?' : '?']
      : [
          'Is it true that ',
          premise.length > 0 ? ['whatever has ', strong(premise), ' also'] : 'everything',
          ' has ',
          strong(conclusion),
          '?',
        ];
  const evidence = listOf(examples) + (support > examples.length ? `, among ${countOf(support, 'object')}` : '');
  const counterexample: FormSpec = {
    name: { label: 'The name of the counterexample' },
    choices: {
      legend: 'Which attributes does it have?',
      names: attributes,
      first: question.premise,
      ticked: question.premise,
    },
    action: 'Add',
    submit: (name, crosses) => exploration.edit(state, { op: 'add', side: 'objects', name, crosses }, question),
  };
  return html(
    'section',
    { class: 'question' },
    html('h2', { class: 'implication' }, wording),
    html('p', { class: 'muted' }, support > 0 ? `It holds for ${evidence}.` : 'No object in the file does.'),
    answers(
      ['Yes, Accept', () => exploration.decide({ implications: [...exploration.decisions.implications, implication] })],
      state.editable && ['No, Give a Counterexample…', counterexample],
    ),
  );
}

/** Attribute exploration: accept each implication of the basis, or refute it with a new object. */
export function implicationsTab(exploration: Exploration, state: ImplicationState): Child {
  const { implications } = exploration.decisions;
  const rows = implications.map((implication, index) => {
    const then = isExclusion(implication, state) ? '(no such object)' : listOf(implication.conclusion, 8);
    const lapsed = state.lapsed[index];
    const withdraw = (): void => exploration.decide({ implications: implications.toSpliced(index, 1) });
    return html(
      'li',
      {},
      html(
        'span',
        {},
        html(lapsed ? 's' : 'span', {}, `${listOf(implication.premise) || '(anything)'} ⇒ ${then}`),
        lapsed && ` ${lapsed}`,
      ),
      iconButton('close', 'Withdraw', withdraw),
    );
  });
  return [
    state.question
      ? card(exploration, state, state.question)
      : emptyState(
          'The exploration is complete',
          'Every implication that holds in the file follows from those that you accepted.',
        ),
    rows.length > 0 && [
      html('h3', {}, `Accepted (${rows.length})`),
      html('ul', { class: 'rows accepted' }, rows.reverse()),
    ],
  ];
}
