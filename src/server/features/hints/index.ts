import { dismissSuggestion } from '../../../protocol/hints';
import { analyzeFile, findSuggestion } from '../../../workspace/analysis';
import { dismiss } from '../../../workspace/dismissals';
import { codeActions, diagnose, prepareFixIn } from '../../requests';
import { handle } from '../../worker/handler';
import { actionsAt } from './code-actions';
import { diagnoseModel } from './diagnose';
import { prepareFixNow } from './prepare-fix';

export const handlers = [
  handle(diagnose, diagnoseModel),
  handle(codeActions, actionsAt),
  handle(prepareFixIn, prepareFixNow),
  handle(dismissSuggestion, async ({ uri, id }, { workspace, monitor }) => {
    await dismiss(workspace.rootOf(uri), findSuggestion(analyzeFile(workspace, uri, monitor), id).suggestion);
    return null;
  }),
];
