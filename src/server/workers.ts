import { ErrorCodes, ResponseError } from 'vscode-languageserver';
import type { Request } from '../protocol/request';
import { getOrCreate } from '../support/collections';
import type { EditorState } from './editor-state';
import { featureOf } from './features';
import { type JobControls, Lane } from './lane';

export class Workers {
  private readonly lanes = new Map<string, Lane>();

  constructor(
    private readonly state: EditorState,
    private readonly logFault: (text: string) => void,
  ) {}

  async run<Params, Result>(
    { method }: Request<Params, Result>,
    params: Params,
    controls?: JobControls,
  ): Promise<Result> {
    const feature = featureOf(method);
    if (!feature) throw new ResponseError(ErrorCodes.MethodNotFound, `There is no request ${method}.`);
    await this.state.ready;
    const start = (): Lane => new Lane(() => this.state.follow(), this.logFault);
    return getOrCreate(this.lanes, feature.lane, start).run(method, params, controls) as Promise<Result>;
  }
}
