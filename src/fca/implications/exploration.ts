import { InputError } from '../../support/input-error';
import type { Monitor } from '../../support/monitor';
import type { Context } from '../context';
import { type BasisImplication, type Implication, visitBasis } from './basis';

/** Whether an object with these attributes is a counterexample. */
export const refutes = (attributes: ReadonlySet<number>, { premise, conclusion }: Implication): boolean =>
  premise.every((attribute) => attributes.has(attribute)) &&
  !conclusion.every((attribute) => attributes.has(attribute));

function consequences(attributes: readonly number[], implications: readonly Implication[]): Set<number> {
  const closed = new Set(attributes);
  for (let size = -1; size < closed.size;) {
    size = closed.size;
    for (const implication of implications) {
      if (refutes(closed, implication)) for (const attribute of implication.conclusion) closed.add(attribute);
    }
  }
  return closed;
}

/**
 * The next question of Ganter's attribute exploration: the first implication of the basis that doesn't follow from
 * those accepted, without what does follow. Nothing once all do. The accepted ones must hold in the context.
 */
export function nextQuestion(
  context: Context,
  accepted: readonly Implication[],
  monitor?: Monitor,
): BasisImplication | undefined {
  let question: BasisImplication | undefined;
  const isSettled = (implication: BasisImplication): boolean => {
    const known = consequences(implication.premise, accepted);
    const conclusion = implication.conclusion.filter((attribute) => !known.has(attribute));
    if (conclusion.length > 0) question = { ...implication, conclusion };
    return !question;
  };
  if (!visitBasis(context, isSettled, { monitor }) && !question) {
    throw new InputError('This context has too many concepts to look for further questions.');
  }
  return question;
}
