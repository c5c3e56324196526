import type { Range } from 'vscode-languageserver';
import { qualifiedName, simpleName } from '../../../model/class-model';
import type { VersionedEdit } from '../../../protocol/location';
import { uniqueBy } from '../../../support/collections';
import { InputError } from '../../../support/input-error';
import type { TextEdit } from '../../../support/text';
import type { Workspace } from '../../../workspace/workspace';
import type { AtPosition } from '../../requests';
import { versionedEdit } from '../../versioned-edit';
import { type Appearance, appearancesOf, classAt, spanKey } from './lookup';

export function renameTargetAt(workspace: Workspace, at: AtPosition): { range: Range; placeholder: string } | null {
  const found = classAt(workspace, at);
  return found
    ? { range: workspace.locate(found.mention.span).range, placeholder: simpleName(found.classifier) }
    : null;
}

function renameIn({ diagram, name }: Appearance, to: string): TextEdit[] {
  const { classes } = diagram.model;
  const { package: path, uncertain } = classes.find((each) => each.name === name)!;
  const wanted = qualifiedName(path, to);
  if (wanted === name) return [];
  // A line that was not understood would keep the old name.
  if (uncertain) throw new InputError(`${name} was not renamed. ${uncertain}`);
  if (classes.some((each) => each.name === wanted)) throw new InputError(`There is already a class ${wanted}.`);
  const result = diagram.edit([{ op: 'rename-class', class: name, to }]);
  if ('refused' in result) throw new InputError(result.refused);
  return result.edits;
}

/** Renames the class in every diagram that has it, or nowhere. */
export function renameAt(workspace: Workspace, at: AtPosition, newName: string): VersionedEdit | null {
  const found = classAt(workspace, at);
  if (!found) return null;
  const to = newName.trim();
  if (!to) throw new InputError('A class needs a name.');
  const edits = appearancesOf(workspace, at, found).flatMap((appearance) => renameIn(appearance, to));
  return versionedEdit(workspace, uniqueBy(edits, spanKey));
}
