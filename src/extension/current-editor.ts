import * as vscode from 'vscode';

/** The editor that a command means. None is active while a view has the keyboard. */
export const currentEditor = (): vscode.TextEditor | undefined =>
  vscode.window.activeTextEditor ?? vscode.window.visibleTextEditors[0];
