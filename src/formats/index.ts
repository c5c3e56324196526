import { formatByName, mayHoldDiagram, type ModelFormat } from '../support/file-kinds';
import { InputError } from '../support/input-error';
import { readEcore } from './ecore';
import type { IncludeReader, ModelFile, ModelReader, SourceFile } from './format';
import { readJsonModel } from './json';
import { readMarkdown } from './markdown';
import { readPlantUml } from './plantuml';
import { readStarUml } from './staruml';

const READERS: Record<ModelFormat, ModelReader> = {
  plantuml: readPlantUml,
  json: readJsonModel,
  staruml: readStarUml,
  ecore: readEcore,
  markdown: (file, includes) =>
    mayHoldDiagram(file.text) ? readMarkdown(file, includes) : { diagrams: [], problems: [] },
};

/** By its name, except that `@startuml` outside Markdown means PlantUML. In JSON or XML it must start a line. */
export function modelFormatOf({ uri, text }: SourceFile): ModelFormat | undefined {
  const named = formatByName(uri);
  if (named === 'markdown' || named === 'plantuml') return named;
  if (text.includes('@startuml') && (!named || /^[^\S\n]*@startuml/m.test(text))) return 'plantuml';
  return named ?? (/\.json$/i.test(uri) ? 'json' : undefined);
}

export function readModelFile(file: SourceFile, includes: IncludeReader): ModelFile {
  const format = modelFormatOf(file);
  if (format) return READERS[format](file, includes);
  throw new InputError(
    'This is not a class model. Expected PlantUML (with @startuml), Markdown, .classmodel.json, .mdj or .ecore.',
    { uri: file.uri },
  );
}
