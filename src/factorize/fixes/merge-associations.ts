// Order --> "customer" Customer    →    Order --> "customer" Customer
// Order --> "customer" Customer
import { countOf } from '../../support/wording';
import type { Suggestion } from '../suggestion';
import type { FixContext } from './context';
import type { Draft } from './fix';

export function mergeAssociations(_context: FixContext, { associations }: Suggestion): Draft[] {
  const [survivor, ...others] = associations!;
  return [
    {
      title: 'Merge into one association',
      changes: others.map((association) => ({ op: 'remove-association', association, survivor })),
      effect: `removes ${countOf(others.length, 'link')}`,
    },
  ];
}
