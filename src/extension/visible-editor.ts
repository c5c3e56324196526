import * as vscode from 'vscode';

export const visibleEditorOf = (uri: string): vscode.TextEditor | undefined =>
  vscode.window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri);
