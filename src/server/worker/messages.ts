import type { Progress } from '../../protocol/request';
import type { TextBuffer, WorkspaceSetup } from '../../workspace/workspace';

/** What has changed since the worker's last job. */
export interface StateChanges {
  setup?: WorkspaceSetup;
  /** No buffer means that the document was closed. */
  buffers: [uri: string, buffer?: TextBuffer][];
}

export interface JobMessage extends StateChanges {
  method: string;
  params: unknown;
}

export type WorkerMessage =
  | ({ kind: 'progress' } & Progress)
  | { kind: 'done'; result: unknown }
  | { kind: 'cancelled' }
  /** Only a fault of ours has a stack; bad input has none. */
  | { kind: 'failed'; message: string; stack?: string };
