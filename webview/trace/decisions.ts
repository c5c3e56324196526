import { decideRequest, type PairIds } from '../../src/protocol/trace';
import { type Decision, idOf, type Pair } from '../../src/trace/link';
import { request } from '../shared/channel';
import type { Board } from './board';

interface DecisionListeners {
  /** The board shows other decisions than before. */
  onMark(): void;
  onStored(): void;
  onError(message: string): void;
}

/** Stores the user's decisions. A cell shows its decision at once, and goes back if that can't be stored. */
export class Decisions {
  private readonly unstored = new Set<{ ids: PairIds; decision?: Decision }>();
  private board?: Board;

  constructor(private readonly listeners: DecisionListeners) {}

  /** A board that was computed meanwhile lacks the decisions that are still on their way. */
  follow(board: Board): void {
    this.board = board;
    for (const { ids, decision } of this.unstored) this.mark(ids, decision);
  }

  async decide(root: string, pair: Pair, decision?: Decision): Promise<void> {
    const { ends } = this.board!;
    const before = this.board!.cellAt(pair).decision;
    if (before === decision) return;
    const ids = { document: idOf(ends.document[pair.document]!), module: idOf(ends.module[pair.module]!) };
    const entry = { ids, decision };
    this.unstored.add(entry);
    this.mark(ids, decision);
    this.listeners.onMark();
    const isStored = await this.store(root, ids, decision);
    this.unstored.delete(entry);
    if (isStored) return;
    this.mark(ids, before);
    this.listeners.onMark();
  }

  /** With no decision, it takes back the one that is stored. */
  async store(root: string, { document, module }: PairIds, decision?: Decision): Promise<boolean> {
    try {
      await request(decideRequest, { root, document, module, decision });
      this.listeners.onStored();
      return true;
    } catch (error) {
      this.listeners.onError(`The decision was not stored. ${(error as Error).message}`);
      return false;
    }
  }

  private mark(ids: PairIds, decision?: Decision): void {
    const { ends } = this.board!;
    const document = ends.document.findIndex((end) => idOf(end) === ids.document);
    const module = ends.module.findIndex((end) => idOf(end) === ids.module);
    if (document >= 0 && module >= 0) this.board!.decide({ document, module }, decision);
  }
}
