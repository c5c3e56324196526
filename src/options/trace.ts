import { defineOptions, type ValuesOf } from './option';

export const traceOptions = defineOptions({
  section: 'trace',
  title: 'Traceability',
  options: {
    docs: {
      type: 'list',
      default: [
        '**/{doc,docs,documentation,process,processes,requirements,specs,use-cases,usecases}/**/*.{md,markdown,txt,docx}',
        '**/*.{bpmn,bpmn2,bpmn20.xml,puml,plantuml,pu,wsd}',
        '!**/{test,tests,vendor,third_party,dist}/**',
      ],
      description: 'The process documents: files, folders or globs. An entry that starts with `!` leaves files out.',
    },
    code: {
      type: 'list',
      default: [
        '**/*.{ts,tsx,mts,cts,js,jsx,mjs,cjs,java,cs,py,go,c,h,cc,cpp,cxx,hh,hpp,hxx,kt,scala,swift,rs,rb,php,dart,vue}',
        '**/*.{classmodel.json,puml,plantuml,pu,wsd,mdj,ecore}',
        '!**/{test,tests,*.tests,__tests__,vendor,third_party,dist}/**',
        '!**/*{.test,.spec,_test,.min,.d,.config}.*',
        '!**/test_*.py',
      ],
      description:
        'The code and class models: files, folders or globs. An entry that starts with `!` leaves files out.',
    },
    method: {
      type: 'string',
      choices: ['hybrid', 'plsa', 'tfidf'],
      default: 'hybrid',
      description: 'How pairs are scored: by weighted fields and references, by PLSA topics, or by plain TF-IDF.',
    },
    threshold: {
      type: 'number',
      minimum: 0,
      maximum: 1,
      default: 0,
      description: 'The least score of a link. At 0 it is chosen automatically, or is 0.35 for `plsa`.',
    },
    language: {
      type: 'string',
      choices: ['auto', 'english', 'french', 'german', 'italian', 'spanish', 'indonesian', 'portuguese', 'dutch'],
      default: 'auto',
      description: 'The language of the documents, for stop words and stemming.',
    },
    topics: {
      type: 'integer',
      minimum: 0,
      maximum: 200,
      default: 0,
      description: 'The number of topics for `plsa`. At 0 it grows with the project, from 5 to 50.',
    },
    seed: { type: 'integer', minimum: 0, default: 1, description: 'The seed of the random start of `plsa`.' },
    gold: {
      type: 'string',
      default: '',
      description: 'A CSV file of the true links, with the columns `document` and `module`, to measure against.',
    },
  },
});

export type TraceOptions = ValuesOf<typeof traceOptions>;
