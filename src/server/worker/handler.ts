import type { Request } from '../../protocol/request';
import type { Monitor } from '../../support/monitor';
import type { Workspace } from '../../workspace/workspace';

export interface HandlerContext {
  workspace: Workspace;
  monitor: Monitor;
}

export interface Handler {
  method: string;
  run(params: never, context: HandlerContext): unknown;
}

export function handle<Params, Result>(
  { method }: Request<Params, Result>,
  run: (params: Params, context: HandlerContext) => Result | Promise<Result>,
): Handler {
  return { method, run };
}
