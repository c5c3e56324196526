import type { ModelReader } from '../format';
import { readBlocks } from '../plantuml';
import { bareBlock, findBlocks } from '../plantuml/source/blocks';
import { findFences } from './fences';

const LANGUAGES = new Set(['plantuml', 'puml', 'uml']);

/** Reads the PlantUML fences of a Markdown file in place. A fence may leave out `@startuml`. */
export const readMarkdown: ModelReader = (source, includes) => {
  const file = { ...source, editable: true };
  const blocks = findFences(file.text)
    .filter(({ language }) => LANGUAGES.has(language))
    .flatMap(({ start, end, margin }) => {
      const delimited = findBlocks(file, start, end);
      return delimited.length > 0 ? delimited : [bareBlock(file, start, end, margin)];
    });
  return readBlocks(blocks, includes);
};
