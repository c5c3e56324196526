/** `name` is a document's title or a module's type name, and `file` the file's name; `body` is all that has no field of its own. */
export type Field = 'name' | 'file' | 'method' | 'comment' | 'body';

export interface Passage {
  field: Field;
  text: string;
  /** Where the text starts, zero-based. */
  line: number;
}

/** A process document or a code module: a whole file, or one section, task or class of it. */
export interface Artifact {
  /** Tells it from the others in its file, and survives edits to them. Absent for a whole file. */
  part?: string;
  /** Absent where the file's name says it best. */
  title?: string;
  /** Zero-based. */
  line: number;
  passages: Passage[];
}

/** A whole file, known only by its words. */
export const asPlainText = (text: string): Artifact => ({ line: 0, passages: [{ field: 'body', text, line: 0 }] });
