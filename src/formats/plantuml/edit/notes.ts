import type { Entity } from '../reader/namespace';
import { NOTE_ON_LINK } from '../reader/notes';
import type { Reference, WrittenLink } from '../reader/outline';
import { tokenAt } from '../source/line';
import type { Editing } from './editing';
import { indentOf } from './layout';

/** Attaches a note to another class. PlantUML wants a note below its class, so it may have to move. */
export function redirectNote(editing: Editing, note: Reference, target: Entity, dropMember = false): void {
  if (target.since <= note.statement.order) return editing.redirect(note, target, dropMember);
  const home = editing.homeOf(target);
  editing.redirect({ ...note, statement: { ...home, line: note.statement.line } }, target, dropMember);
  editing.patch.insertAfter(home.last, editing.patch.cut(note.statement), indentOf(home.line));
}

/** Removes a link. Its notes go to `keepNotes`, or else stay where they are as notes on its first class. */
export function removeLink(
  editing: Editing,
  { statement, notes = [], ends }: WrittenLink,
  keepNotes?: (lines: string[]) => void,
): void {
  const { patch } = editing;
  patch.remove(statement.line);
  patch.closeGap(statement);
  if (keepNotes) return keepNotes(notes.flatMap((note) => patch.cut(note)));
  for (const note of notes) {
    const [opening, side = 'right'] = NOTE_ON_LINK.exec(note.line.text)!;
    patch.replace(note.line, tokenAt(opening, 0), `note ${side} of ${editing.write(ends[0].entity, note)}`);
  }
}
