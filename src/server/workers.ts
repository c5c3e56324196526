import type { Request } from '../protocol/request';
import { getOrCreate } from '../support/collections';
import type { EditorState } from './editor-state';
import { type JobControls, Lane } from './lane';
import { featureOf } from './worker/messages';

/** Features that share the hints' cached analysis share their worker. Nothing slow may stand in its way. */
const LANES: Record<string, string> = {
  hints: 'hints',
  editing: 'hints',
  suggestions: 'hints',
  lattice: 'views',
  neighbors: 'views',
  stability: 'views',
  'fix-all': 'batch',
  history: 'batch',
  trace: 'batch',
};

export class Workers {
  private readonly lanes = new Map<string, Lane>();

  constructor(
    private readonly state: EditorState,
    private readonly logFault: (text: string) => void,
  ) {}

  answers(method: string): boolean {
    return method.startsWith('classlift/') && Object.hasOwn(LANES, featureOf(method));
  }

  async run<Params, Result>(
    { method }: Request<Params, Result>,
    params: Params,
    controls?: JobControls,
  ): Promise<Result> {
    await this.state.ready;
    const start = (): Lane => new Lane(() => this.state.follow(), this.logFault);
    return getOrCreate(this.lanes, LANES[featureOf(method)]!, start).run(method, params, controls) as Promise<Result>;
  }
}
