import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { readGoldCsv } from '../../formats/trace/gold-csv';
import { InputError } from '../../support/input-error';
import { type Gold, matchGold } from '../../trace/gold';
import { fileUri, isInside, pathOf } from '../disk';
import type { Workspace } from '../workspace';
import type { Trace } from './project';

/** The true links that the `gold` option names, if it is set. */
export function readGold(workspace: Workspace, rootUri: string, trace: Trace): (Gold & { uri: string }) | undefined {
  if (!trace.options.gold) return undefined;
  const path = resolve(pathOf(rootUri), trace.options.gold);
  const uri = fileUri(path);
  if (
    !workspace.setup.trusted &&
    workspace.exists(uri) &&
    !isInside(realpathSync(pathOf(rootUri)), realpathSync(path))
  ) {
    throw new InputError('The gold file lies outside the workspace, which is not trusted.', { uri });
  }
  return { uri, ...matchGold(readGoldCsv(workspace.read(uri)), trace.matrix) };
}
