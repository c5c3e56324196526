import { analysisOptions } from '../../../options/analysis';
import { measureHistory } from '../../../protocol/history';
import { measureVersions } from '../../../workspace/history/versions';
import { handle } from '../../worker/handler';

export const handlers = [
  handle(measureHistory, ({ uri, parameterization }, { workspace, monitor }) => {
    const options = { ...workspace.options(analysisOptions, uri), ...parameterization };
    const { navigability, unnamedRoles } = options;
    return { parameterization: { navigability, unnamedRoles }, ...measureVersions(workspace, uri, options, monitor) };
  }),
];
