// class Customer { name, rank }         abstract Party { name }
// class Supplier { name, iban }    →    class Customer extends Party { rank }
//                                       class Supplier extends Party { iban }
import type { Suggestion } from '../suggestion';
import type { FixContext } from './context';
import type { Draft } from './fix';
import { liftFeatures } from './lift-features';
import { insertSuperclass } from './placement';

const NAMES_OFFERED = 3;

export function extractSuperclass(context: FixContext, { classes, features, names }: Suggestion): Draft[] {
  const plan = (name: string, unify: boolean): Draft & { lifts: number } => {
    const placement = insertSuperclass(context, classes, name);
    const lifted = liftFeatures(context, { features, from: classes, to: placement.name, unify });
    return {
      title: `Extract superclass ${name}`,
      changes: [...placement.changes, ...lifted],
      disabled: placement.disabled,
      lifts: lifted.length,
    };
  };
  const [best = 'Base', ...others] = names.slice(0, NAMES_OFFERED);
  const [exact, unified] = [plan(best, false), plan(best, true)];
  const unifies = unified.lifts > exact.lifts;
  if (exact.lifts === 0 && !unifies && features.length > 0) {
    return [{ ...exact, disabled: exact.disabled ?? 'The shared features differ, or depend on their classes.' }];
  }
  const first = exact.lifts === 0 && unifies ? unified : exact;
  if (first.disabled) return [first];
  const variants = others.map((name) => ({ ...plan(name, first === unified), variantOf: first }));
  return [first, ...variants.filter(({ disabled }) => !disabled), ...(unifies && first === exact ? [unified] : [])];
}
