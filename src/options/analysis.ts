import { defineOptions, type ValuesOf } from './option';

export const analysisOptions = defineOptions({
  section: 'analysis',
  title: 'Analysis',
  options: {
    navigability: {
      type: 'boolean',
      default: true,
      description: 'A class owns only the roles that it can navigate to (Nav). Off, it owns every role (noNav).',
    },
    unnamedRoles: {
      type: 'boolean',
      default: false,
      description: 'Unnamed roles all count as having the same name (Undef). Off, they have none (noUndef).',
    },
    structure: {
      type: 'string',
      choices: ['aoc', 'lattice'],
      default: 'aoc',
      description: 'What each RCA step builds: the AOC-poset or the full concept lattice.',
    },
    steps: {
      type: 'integer',
      minimum: 0,
      default: 6,
      description: 'The most RCA steps to run; 0 runs to the fixpoint.',
    },
    sensitivity: {
      type: 'string',
      choices: ['low', 'normal', 'high'],
      default: 'normal',
      description: 'How many suggestions are shown: only the surest, the likely ones, or long shots too.',
    },
    ignoredFeatures: {
      type: 'list',
      default: [],
      description: 'Attributes, operations and roles that are never evidence, by name. `*` stands for any text.',
    },
    synonyms: {
      type: 'list',
      default: [],
      description: 'Names or words that mean the same, one group an entry, such as `zip, postcode, postalCode`.',
    },
    multipleInheritance: {
      type: 'boolean',
      default: false,
      description: 'A fix may give a class a second superclass, even in a model that has no such class yet.',
    },
  },
});

export type AnalysisOptions = ValuesOf<typeof analysisOptions>;
