import * as vscode from 'vscode';
import { getOrCreate, groupBy } from '../../support/collections';

export interface Row<Child> extends vscode.TreeItem {
  /** Must not reject. */
  children?: () => Child[] | Promise<Child[]>;
  /** Unlike a command's arguments, it is no part of the row's look, so it may change without a redraw. */
  onClick?: () => unknown;
}

/** A row's collapsible state counts only when it first shows. A URI's JSON grows as the URI is used. */
const lookOf = ({ collapsibleState: _, ...row }: vscode.TreeItem): string =>
  JSON.stringify(row, function (this: Record<string, unknown>, key, value) {
    return this[key] instanceof vscode.Uri ? String(this[key]) : value;
  });

const keyOf = (row: vscode.TreeItem): string => row.id ?? lookOf(row);

/**
 * A tree that stays clickable while it is renewed. From a refresh until it has the new rows, VS Code forgets the old
 * ones, though it still shows them, and a redraw swallows a click that is under way. So the new rows are loaded first,
 * and only those that look different are then refreshed.
 */
export class SteadyTree<Node extends Row<Node>> implements vscode.TreeDataProvider<Node> {
  private readonly changed = new vscode.EventEmitter<Node[] | undefined>();
  readonly onDidChangeTreeData = this.changed.event;
  readonly view: vscode.TreeView<Node>;
  private readonly loaded = new WeakMap<Node, Promise<Node[]>>();
  private readonly collapsed = new WeakSet<Node>();

  constructor(
    viewId: string,
    /** Is given a row, and has to call its `onClick`. */
    private readonly clickCommand: string,
    private readonly root: Node,
  ) {
    this.view = vscode.window.createTreeView(viewId, { treeDataProvider: this, showCollapseAll: true });
    this.view.onDidCollapseElement(({ element }) => this.collapsed.add(element));
    this.view.onDidExpandElement(({ element }) => this.collapsed.delete(element));
  }

  getTreeItem(node: Node): vscode.TreeItem {
    return { ...node, command: node.onClick && { title: '', command: this.clickCommand, arguments: [node] } };
  }

  getChildren(parent = this.root): Promise<Node[]> {
    return getOrCreate(this.loaded, parent, () => Promise.resolve(parent.children?.() ?? []));
  }

  /** VS Code asks only about the rows that `open` reveals. */
  getParent(): undefined {
    return undefined;
  }

  /** Expands a top row and scrolls to it. One that is open stays where it is, as the pointer may be on its children. */
  async open(isWanted: (top: Node) => boolean): Promise<void> {
    const row = (await this.getChildren()).find(isWanted);
    if (row && (this.collapsed.has(row) || !this.loaded.has(row)))
      await this.view.reveal(row, { expand: true, select: false });
  }

  /** Loads the top rows again, and what shows below those that are stale. One call at a time. */
  async renew(isStale: (top: Node) => boolean): Promise<void> {
    const changed = await this.renewBelow(this.root, isStale);
    if (changed.length) this.changed.fire(changed.includes(this.root) ? undefined : changed);
  }

  /** Gives the rows to refresh. A row that stays keeps its object, by which VS Code knows it. */
  private async renewBelow(parent: Node, isStale: (child: Node) => boolean = () => true): Promise<Node[]> {
    const before = await this.loaded.get(parent);
    if (!before) return [];
    if (this.collapsed.has(parent)) {
      this.loaded.delete(parent);
      return [parent];
    }
    const changed: Node[] = [];
    const known = groupBy(before, keyOf);
    const rows = ((await parent.children?.()) ?? []).map((fresh) => {
      const row = known.get(keyOf(fresh))?.shift();
      if (!row) return fresh;
      if (lookOf(row) !== lookOf(fresh)) changed.push(row);
      return Object.assign(row, fresh);
    });
    this.loaded.set(parent, Promise.resolve(rows));
    if (rows.length !== before.length || rows.some((row, index) => row !== before[index])) changed.push(parent);
    const below = await Promise.all(rows.filter(isStale).map((row) => this.renewBelow(row)));
    return [...changed, ...below.flat()];
  }
}
