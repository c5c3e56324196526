import * as vscode from 'vscode';
import type { ViewEvent } from '../../protocol/webview';
import type { Services } from '../services';
import type { Answer, Respond } from './answer';
import { editorAnswers } from './editor-answers';
import { type Container, Page } from './page';
import { pageHtml, type Placement } from './page-html';

export interface ViewDefinition {
  /** The view's folder under `webview/`. */
  bundle: string;
  /** The title of its editor panel. */
  title: string;
  /** The id of the side-bar view that its manifest declares, if it has one. */
  sideBarId?: string;
  /** The server's features whose requests it may send. */
  features: readonly string[];
  /** The commands that it may run. */
  commands?: readonly string[];
  answers?: readonly Answer[];
  /** Whether its panel opens again with the window. The page must then manage with its persisted state. */
  restoresPanel?: boolean;
}

/** Shows one view in the side bar, in an editor panel, or in both. */
export class ViewHost {
  private readonly pages = new Map<Placement, Page>();
  private readonly latestEvents = new Map<string, unknown>();
  private readonly answers: readonly Answer[];
  private panel?: vscode.WebviewPanel;

  constructor(
    private readonly services: Services,
    private readonly view: ViewDefinition,
  ) {
    this.answers = [...(view.answers ?? []), ...editorAnswers(services, view.commands ?? [])];
    if (view.restoresPanel) {
      const serializer = { deserializeWebviewPanel: async (panel: vscode.WebviewPanel) => this.adopt(panel) };
      services.context.subscriptions.push(vscode.window.registerWebviewPanelSerializer(this.panelType, serializer));
    } else services.context.subscriptions.push({ dispose: () => this.panel?.dispose() });
    if (!view.sideBarId) return;
    services.context.subscriptions.push(
      vscode.window.registerWebviewViewProvider(
        view.sideBarId,
        { resolveWebviewView: (container) => this.load(container, 'side-bar') },
        { webviewOptions: { retainContextWhenHidden: true } },
      ),
    );
  }

  /** Tells every copy of the view. One that is hidden or loads later gets the latest payload of each event. */
  send<Payload>(event: ViewEvent<Payload>, payload: Payload): void {
    this.latestEvents.delete(event.name);
    this.latestEvents.set(event.name, payload);
    for (const page of this.pages.values()) page.send(event.name, payload);
  }

  /** Brings the view on screen: its panel if that is open or it has no other place, or else its side-bar view. */
  async show(): Promise<void> {
    if (this.panel || !this.view.sideBarId) this.showPanel();
    else await vscode.commands.executeCommand(`${this.view.sideBarId}.focus`);
  }

  showPanel(column = vscode.ViewColumn.Beside, title = this.view.title): void {
    if (this.panel) {
      this.panel.title = title;
      return this.panel.reveal();
    }
    this.adopt(vscode.window.createWebviewPanel(this.panelType, title, column, { retainContextWhenHidden: true }));
  }

  private get panelType(): string {
    return `classlift.${this.view.bundle}Panel`;
  }

  private adopt(panel: vscode.WebviewPanel): void {
    // A panel that lay behind another tab is restored only when shown, by which time a new one may be open.
    if (this.panel) return panel.dispose();
    panel.onDidDispose(() => (this.panel = undefined));
    this.panel = panel;
    this.load(panel, 'panel');
  }

  private load(container: Container, placement: Placement): void {
    const folder = vscode.Uri.joinPath(this.services.context.extensionUri, 'dist', 'webview');
    this.pages.set(placement, new Page(container, (method) => this.responderTo(method), this.latestEvents));
    container.onDidDispose(() => this.pages.delete(placement));
    container.webview.options = { enableScripts: true, localResourceRoots: [folder] };
    container.webview.html = pageHtml(container.webview, folder, this.view.bundle, placement);
  }

  private responderTo(method: string): Respond {
    const answer = this.answers.find((candidate) => candidate.method === method);
    if (answer) return answer.respond;
    if (this.view.features.some((feature) => method.startsWith(`classlift/${feature}/`))) {
      return (params, controls) => this.services.request({ method }, params, controls);
    }
    throw new Error(`This view may not send the request ${method}.`);
  }
}
