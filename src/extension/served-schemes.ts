import * as vscode from 'vscode';

/** The URI schemes of the documents that the server is sent. It knows no others, such as the old side of a diff. */
export const servedSchemes = (): Set<string> =>
  new Set(['file', 'untitled', ...(vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.scheme)]);
