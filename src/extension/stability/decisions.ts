import * as vscode from 'vscode';
import type { Decisions } from '../../protocol/stability';

const keyOf = (uri: string): string => `exploration:${uri}`;

/** What the user accepted for each file, kept with the editor's state of the workspace. */
export class DecisionStore {
  private readonly changed = new vscode.EventEmitter<string>();
  readonly onDidChange = this.changed.event;

  constructor(private readonly state: vscode.Memento) {}

  /** Whether the user has opened the file as a taxonomy. */
  has(uri: string): boolean {
    return this.state.get(keyOf(uri)) !== undefined;
  }

  get(uri: string): Decisions {
    return this.state.get(keyOf(uri), { findings: [], implications: [] });
  }

  async set(uri: string, decisions: Decisions | undefined): Promise<undefined> {
    await this.state.update(keyOf(uri), decisions);
    this.changed.fire(uri);
  }
}
