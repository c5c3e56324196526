import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Span } from './text';

/** Zero-based, in UTF-16 code units, as in the Language Server Protocol. */
export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

/** Converts between offsets and positions. A byte order mark counts in offsets, but editors give it no column. */
export class Positions {
  private readonly markLength: number;
  private readonly document: TextDocument;

  constructor(text: string) {
    this.markLength = text.startsWith('\uFEFF') ? 1 : 0;
    this.document = TextDocument.create('', '', 0, text.slice(this.markLength));
  }

  /** As an editor has it, without the mark. */
  get text(): string {
    return this.document.getText();
  }

  positionAt(offset: number): Position {
    return this.document.positionAt(offset - this.markLength);
  }

  offsetAt(position: Position): number {
    return this.document.offsetAt(position) + this.markLength;
  }

  rangeOf({ start, end }: Pick<Span, 'start' | 'end'>): Range {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }
}
