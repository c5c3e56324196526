import * as vscode from 'vscode';
import type { End } from '../../trace/link';

type Place = Pick<End, 'uri' | 'line'>;

/** Through the file's own editor, since a Word file or a BPMN diagram may have one. */
export async function openPlace({ uri, line }: Place, options: vscode.TextDocumentShowOptions = {}): Promise<void> {
  const selection = new vscode.Range(line, 0, line, 0);
  await vscode.commands.executeCommand('vscode.open', vscode.Uri.parse(uri), { ...options, selection });
}

const holdsMatrix = ({ activeTab }: vscode.TabGroup): boolean =>
  activeTab?.input instanceof vscode.TabInputWebview && activeTab.input.viewType.endsWith('classlift.tracePanel');

/** The view keeps its column and the keyboard. Revealing it again would lose the keys pressed in the next moment. */
export async function openBesideView(places: readonly Place[]): Promise<undefined> {
  const { One, Two, Three } = vscode.ViewColumn;
  const taken = vscode.window.tabGroups.all.find(holdsMatrix)?.viewColumn;
  const free = [One, Two, Three].filter((column) => column !== taken);
  for (const [index, place] of places.entries()) {
    await openPlace(place, { viewColumn: free[index], preserveFocus: true });
  }
}
