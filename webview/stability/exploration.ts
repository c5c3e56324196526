import {
  changeRequest,
  type ContextChange,
  type Decisions,
  type Outline,
  saveDecisionsRequest,
  type TaxonomyRef,
} from '../../src/protocol/stability';
import { request } from '../shared/channel';
import { applyEdit } from '../shared/editor';

/** The file that is explored, and the two ways in which an answer takes effect. Either is followed by a refresh. */
export class Exploration {
  part = 0;
  decisions: Decisions = { findings: [], implications: [] };

  constructor(readonly uri: string) {}

  get asked(): TaxonomyRef & { decisions: Decisions } {
    return { uri: this.uri, part: this.part, decisions: this.decisions };
  }

  decide(changes: Partial<Decisions>): void {
    this.decisions = { ...this.decisions, ...changes };
    void request(saveDecisionsRequest, { uri: this.uri, decisions: this.decisions });
  }

  /** Whether the file was edited. Rejects with the reason if the change is refused. */
  async edit(
    { revision }: Outline,
    change: ContextChange,
    refuting?: { premise: number[]; conclusion: number[] },
  ): Promise<boolean> {
    return applyEdit(await request(changeRequest, { ...this.asked, revision, change, refuting }));
  }
}
