import { defineOptions } from './option';

export const neighborOptions = defineOptions({
  section: 'neighbors',
  title: 'Similar classes',
  options: {
    depth: {
      type: 'integer',
      minimum: 0,
      default: 2,
      description: 'How many links away from the target a shared pattern may reach; 0 is unlimited.',
    },
    timeout: {
      type: 'integer',
      minimum: 0,
      default: 10_000,
      description:
        'Milliseconds after which the search gives the groups that it has, marked as partial; 0 is unlimited.',
    },
  },
});
