import assert from 'node:assert/strict';
import { analyze } from '../../../src/factorize/analyze';
import { readPlantUml } from '../../../src/formats/plantuml';
import { analysisOptions } from '../../../src/options/analysis';
import { resolveOptions } from '../../../src/options/option';
import { loadNouns } from '../../../src/workspace/nouns';

export const optionsWith = (given = {}) => resolveOptions(analysisOptions, given);

/** PlantUML without its frame, in which `;` ends a line and a body may stand on one. */
export function modelOf(source: string) {
  const lines = source.replace(/ \{ /g, ' {\n').replace(/ \}/g, '\n}').replaceAll(';', '\n');
  const file = { uri: 'file:///model.puml', text: `@startuml\n${lines}\n@enduml\n` };
  const { diagrams, problems } = readPlantUml(file, { include: () => ({ refused: 'No includes.' }) });
  assert.deepEqual(problems, []);
  return diagrams[0].model;
}

export const analysisOf = (source: string, options = {}, dismissed = []) =>
  analyze(modelOf(source), optionsWith(options), { dismissed, nouns: loadNouns() });

export const allOf = (source: string, options = {}, dismissed = []) =>
  analysisOf(source, options, dismissed).suggestions;

export const shownOf = (source: string, options = {}, dismissed = []) =>
  allOf(source, options, dismissed).filter(({ shown }) => shown);

export const namesOf = (classes) => classes.map(({ name }) => name);

/** Such as `new-superclass Car Truck`. */
export const briefly = (suggestions) => suggestions.map(({ kind, classes }) => [kind, ...namesOf(classes)].join(' '));

export const PARTIES = `
  class Customer { name : String; email : String; address : Address; points : int }
  class Supplier { name : String; email : String; address : Address; vat : String }`;

/** The paper's Figure 1a. */
export const FIGURE_1 = `
  class A1; class A2
  class B1 { name : String }
  class B2 { name : String }
  A1 --> B1; A2 --> B2`;
