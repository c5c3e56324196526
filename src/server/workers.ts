import { ErrorCodes, ResponseError } from 'vscode-languageserver';
import type { Request } from '../protocol/request';
import { getOrCreate } from '../support/collections';
import type { EditorState } from './editor-state';
import { featureOf } from './features';
import { type JobControls, Lane } from './lane';

/** Sends each request to the lane of its feature. */
export class Workers {
  private readonly lanes = new Map<string, Lane>();

  constructor(
    private readonly state: EditorState,
    private readonly logFault: (text: string) => void,
  ) {}

  /** However long a job waits, it sees the documents as they are now, which is the text that its positions refer to. */
  async run<Params, Result>(
    { method }: Request<Params, Result>,
    pending: Params | Promise<Params>,
    controls?: JobControls,
  ): Promise<Result> {
    const feature = featureOf(method);
    if (!feature) throw new ResponseError(ErrorCodes.MethodNotFound, `There is no request ${method}.`);
    const buffers = new Map(this.state.documents);
    const [params] = await Promise.all([pending, this.state.ready]);
    const lane = getOrCreate(this.lanes, feature.lane, () => new Lane(this.logFault));
    return lane.run({ method, params, setup: this.state.setup, buffers }, controls) as Promise<Result>;
  }
}
