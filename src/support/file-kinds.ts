const MODEL_EXTENSIONS = {
  plantuml: ['puml', 'plantuml', 'pu', 'iuml', 'wsd'],
  json: ['classmodel.json'],
  staruml: ['mdj'],
  ecore: ['ecore'],
  markdown: ['md', 'markdown'],
};

export type ModelFormat = keyof typeof MODEL_EXTENSIONS;

export const STORE_FILE = '.classlift.json';

const FORMATS = Object.keys(MODEL_EXTENSIONS) as ModelFormat[];

export function formatByName(name: string): ModelFormat | undefined {
  const lowerCase = name.toLowerCase();
  return FORMATS.find((format) => MODEL_EXTENSIONS[format].some((extension) => lowerCase.endsWith(`.${extension}`)));
}

const inAnyCase = (text: string): string => text.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

/** Matches the names that `formatByName` knows. An editor's globs mind letter case. */
export const globOf = (...formats: ModelFormat[]): string =>
  `**/*.{${inAnyCase(formats.flatMap((format) => MODEL_EXTENSIONS[format]).join(','))}}`;

/** A quick look that spares most Markdown files a full reading. */
export const mayHoldDiagram = (markdown: string): boolean =>
  /(```|~~~)[\s{.]{0,9}(plantuml|puml|uml)\b/i.test(markdown);
