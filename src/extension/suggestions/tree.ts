import * as vscode from 'vscode';
import { describeSuggestion, listDismissed, listSuggestions } from '../../protocol/suggestions';
import { compareText } from '../../support/collections';
import { countOf } from '../../support/wording';
import type { Services } from '../services';
import { dismissedNode, fileNode, type Node, noteNode, suggestionNode } from './nodes';

const PAGE = 100;
/** With more files than this, only the one in the editor starts expanded. */
const FEW_FILES = 3;
const REFRESH_EVERY_MS = 250;

/** The suggestions of every model, by file and rank. A row is fetched only once it shows. */
export class SuggestionTree implements vscode.TreeDataProvider<Node> {
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly extents = new Map<string, { weaker: boolean; most: number }>();
  private refreshing?: NodeJS.Timeout;
  /** The model that was last in the editor. It is listed even without suggestions, for its weaker ones. */
  current?: string;

  constructor(private readonly services: Services) {}

  refresh(): void {
    this.refreshing ??= setTimeout(() => {
      this.refreshing = undefined;
      this.changed.fire(undefined);
    }, REFRESH_EVERY_MS);
  }

  setExtent(uri: string, weaker: boolean, most: number): void {
    this.extents.set(uri, { weaker, most });
    this.changed.fire(undefined);
  }

  getTreeItem(node: Node): Node {
    return node;
  }

  async getChildren(parent?: Node): Promise<Node[]> {
    try {
      return await (parent ? (parent.children?.() ?? []) : this.roots());
    } catch (error) {
      return [noteNode((error as Error).message, 'warning')];
    }
  }

  private async roots(): Promise<Node[]> {
    const models = [...this.services.models.values()].sort((a, b) => compareText(a.uri, b.uri));
    if (models.length === 0) return [];
    const listed = models.filter(({ uri, suggestions }) => suggestions > 0 || uri === this.current);
    const files = listed.map(({ uri, suggestions }) =>
      fileNode(uri, suggestions, listed.length <= FEW_FILES || uri === this.current, () => this.suggestionsOf(uri)),
    );
    const dismissed = await this.services.request(listDismissed, { models: models.map(({ uri }) => uri) });
    return [
      ...(files.length > 0 ? files : [noteNode(`No suggestions for ${countOf(models.length, 'model file')}`, 'pass')]),
      ...(dismissed.length > 0 ? [dismissedNode(dismissed)] : []),
    ];
  }

  private async suggestionsOf(uri: string): Promise<Node[]> {
    const extent = this.extents.get(uri) ?? { weaker: false, most: PAGE };
    const { rows, more, complete } = await this.services.request(listSuggestions, { uri, ...extent });
    const nodes = rows.map((row) =>
      suggestionNode(uri, row, () => this.services.request(describeSuggestion, { uri, id: row.id })),
    );
    const offer = (title: string, iconId: string, weaker: boolean, most: number): void => {
      nodes.push(
        noteNode(title, iconId, { title, command: 'classlift.suggestions.setExtent', arguments: [uri, weaker, most] }),
      );
    };
    if (more.shown > 0) offer(`Show more (${more.shown} left)`, 'ellipsis', false, rows.length + PAGE);
    else if (more.weaker > 0)
      offer(`Show ${countOf(more.weaker, 'weaker suggestion')}`, 'ellipsis', true, rows.length + PAGE);
    if (rows.some(({ shown }) => !shown)) offer('Hide the weaker suggestions', 'chevron-up', false, extent.most);
    if (!complete) nodes.push(noteNode('The analysis reached its budget, so there may be more.', 'warning'));
    return nodes;
  }
}
