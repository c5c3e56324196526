import type { FixRef, PreparedFix } from '../../../protocol/hints';
import { InputError } from '../../../support/input-error';
import { Positions } from '../../../support/positions';
import { applyEdits } from '../../../support/text';
import { analyzeFile, findSuggestion } from '../../../workspace/analysis';
import { Trial } from '../../../workspace/trial';
import type { Workspace } from '../../../workspace/workspace';
import { writeFix, type WrittenFix } from '../../../workspace/write-fix';
import type { Connected } from '../../requests';
import { versionedEdit } from '../../versioned-edit';
import type { HandlerContext } from '../../worker/handler';
import { fixesOf } from './offers';

export function toPreparedFix(workspace: Workspace, fix: WrittenFix): PreparedFix {
  const { title, preserving, edits, newName, disabled } = fix;
  if (disabled) throw new InputError(disabled);
  const prepared = { title, preserving, edit: versionedEdit(workspace, edits) };
  if (!newName) return prepared;
  const { uri } = newName;
  const edited = applyEdits(
    workspace.read(uri).text,
    edits.filter((edit) => edit.uri === uri),
  );
  return { ...prepared, newName: { uri, range: new Positions(edited).rangeOf(newName) } };
}

/** Disables a fix after which the model, or one of the others that share a file with it, would not reread unharmed. */
export function tried(workspace: Workspace, model: string, others: readonly string[], fix: WrittenFix): WrittenFix {
  if (fix.disabled) return fix;
  const disabled = new Trial(workspace, others).attempt(model, fix.edits, { preserving: fix.preserving, keep: false });
  return { ...fix, disabled };
}

export function prepareFixNow(
  { uri, id, title, connected }: FixRef & Connected,
  { workspace, monitor }: HandlerContext,
): PreparedFix {
  const analysis = analyzeFile(workspace, uri, monitor);
  const { diagram, suggestion } = findSuggestion(analysis, id);
  const fixes = fixesOf(diagram, suggestion, analysis.options).filter((fix) => !title || fix.title === title);
  const fix = fixes.find(({ disabled }) => !disabled) ?? fixes[0];
  if (!fix) throw new InputError('The model has changed, and this fix no longer applies. Nothing was edited.');
  return toPreparedFix(workspace, tried(workspace, uri, connected, writeFix(diagram, fix)));
}
