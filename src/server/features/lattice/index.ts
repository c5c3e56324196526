import {
  type Choices,
  describeConcept,
  drawConcepts,
  exportData,
  findConcept,
  searchConcepts,
} from '../../../protocol/lattice';
import { InputError } from '../../../support/input-error';
import { handle, type HandlerContext } from '../../worker/handler';
import { describe } from './describe';
import { draw } from './draw';
import { exportText } from './export';
import { find } from './find';
import { search } from './search';
import { type Stage, stageOf } from './stage';

function requiredStage(choices: Choices, context: HandlerContext): Stage {
  const stage = stageOf(choices, context);
  if (!stage) throw new InputError('The model has no classes.');
  return stage;
}

export const handlers = [
  handle(drawConcepts, (params, context) => {
    const stage = stageOf(params, context);
    return stage ? draw(stage, params) : null;
  }),
  handle(describeConcept, (params, context) => describe(requiredStage(params, context), params, context.workspace)),
  handle(findConcept, (params, context) => find(params, params.at, context)),
  handle(searchConcepts, (params, context) => search(requiredStage(params, context), params.text)),
  handle(exportData, (params, context) => exportText(requiredStage(params, context), params.format, context.monitor)),
];
