import type { Progress } from '../../protocol/request';
import type { TextBuffer, WorkspaceSetup } from '../../workspace/workspace';

/** A job, with what has changed since the worker's last one. */
export interface JobMessage {
  method: string;
  params: unknown;
  setup?: WorkspaceSetup;
  changed: [uri: string, buffer: TextBuffer][];
  closed: string[];
}

export type WorkerMessage =
  | ({ kind: 'progress' } & Progress)
  | { kind: 'done'; result: unknown }
  | { kind: 'cancelled' }
  /** Only a fault of ours has a stack; bad input has none. */
  | { kind: 'failed'; message: string; stack?: string };
