import type { Entity } from '../reader/namespace';
import type { Reference, WrittenLink } from '../reader/outline';
import { excerpt } from '../source/report';
import type { Editing } from './editing';
import { indentOf } from './layout';
import { Refusal } from './refusal';

/** Attaches a note to another class. PlantUML wants a note below its class, so it may have to move. */
export function redirectNote(editing: Editing, note: Reference, target: Entity, dropMember = false): void {
  if (target.since <= note.statement.order) return editing.redirect(note, target, dropMember);
  const home = editing.homeOf(target);
  editing.redirect({ ...note, statement: { ...home, line: note.statement.line } }, target, dropMember);
  editing.patch.insertAfter(home.last, editing.patch.cut(note.statement), indentOf(home.line));
}

/** Removes a link, and hands the lines of its notes to `keepNotes`. */
export function removeLink(
  { patch }: Editing,
  { statement, notes }: WrittenLink,
  keepNotes?: (lines: string[]) => void,
): void {
  if (notes && !keepNotes) throw new Refusal(`The note on ${excerpt(statement.line.text)} would be lost.`);
  patch.remove(statement.line);
  patch.closeGap(statement);
  if (notes) keepNotes!(notes.flatMap((note) => patch.cut(note)));
}
