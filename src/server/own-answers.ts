import type { CancellationToken } from 'vscode-languageserver';
import { dismissSuggestion, type FixRef, prepareFix, type SuggestionRef } from '../protocol/hints';
import { type Envelope, PROGRESS, type Progress, type ProgressNotice } from '../protocol/request';
import { type DismissedRow, planFixAll, prepareExtraction, restoreDismissed } from '../protocol/suggestions';
import { unique } from '../support/collections';
import type { Session } from './session';

/** Answers a `classlift/…` request. Most go to a worker as they are. */
export async function answerOwn(
  session: Session,
  method: string,
  { params, progressToken }: Envelope,
  token: CancellationToken,
): Promise<unknown> {
  const onProgress = ({ message, fraction }: Progress): void => {
    if (progressToken === undefined) return;
    void session.connection.sendNotification(PROGRESS, { message, fraction, progressToken } satisfies ProgressNotice);
  };
  const run = (given: unknown): Promise<unknown> => session.workers.run({ method }, given, { token, onProgress });
  switch (method) {
    case prepareFix.method:
      return session.prepareFix(params as FixRef, token);
    case prepareExtraction.method:
      return run(session.addConnected(params, [(params as { uri: string }).uri]));
    case planFixAll.method:
      return run(session.addConnected(params, (params as { uris: string[] }).uris));
    case dismissSuggestion.method:
      return session.dismiss(params as SuggestionRef);
    case restoreDismissed.method:
      await run(params);
      for (const root of unique((params as DismissedRow[]).map((row) => row.root)))
        session.hints.followDismissals(root);
      return null;
    default:
      return run(params);
  }
}
