import type { Request } from '../../protocol/request';
import type { RequestControls } from '../services';

export type Respond<Params = unknown, Result = unknown> = (
  params: Params,
  controls: RequestControls,
) => Result | PromiseLike<Result>;

/** A view's request that the extension answers itself. */
export interface Answer {
  method: string;
  respond: Respond;
}

export function answer<Params, Result>(request: Request<Params, Result>, respond: Respond<Params, Result>): Answer {
  return { method: request.method, respond: respond as Respond };
}
