import * as vscode from 'vscode';
import type { Position, Range } from '../protocol/location';

/** An editor's own position doesn't survive JSON. */
export const fromPosition = ({ line, character }: vscode.Position): Position => ({ line, character });

export const toRange = ({ start, end }: Range): vscode.Range =>
  new vscode.Range(start.line, start.character, end.line, end.character);
