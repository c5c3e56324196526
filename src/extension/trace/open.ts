import * as vscode from 'vscode';
import type { End } from '../../trace/link';

type Place = Pick<End, 'uri' | 'line'>;

/** Through the file's own editor, since a Word file or a BPMN diagram may have one. */
export async function openPlace({ uri, line }: Place, options: vscode.TextDocumentShowOptions = {}): Promise<void> {
  const selection = new vscode.Range(line, 0, line, 0);
  await vscode.commands.executeCommand('vscode.open', vscode.Uri.parse(uri), { ...options, selection });
}

/** The view, which has just been used, is in the active column and keeps it. */
export async function openBesideView(places: readonly Place[]): Promise<void> {
  const { One, Two, Three } = vscode.ViewColumn;
  const free = [One, Two, Three].filter((column) => column !== vscode.window.tabGroups.activeTabGroup.viewColumn);
  for (const [index, place] of places.entries())
    await openPlace(place, { viewColumn: free[index], preserveFocus: true });
}
