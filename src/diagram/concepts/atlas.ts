import type { Structure } from '../../fca/structure';
import type { RcaResult } from '../../rca/result';
import { getOrCreate } from '../../support/collections';
import { ConceptView } from './concept-view';
import type { Subject } from './subject';

/** All structures of one run of RCA on a subject, each worded when it is first looked at. */
export class Atlas {
  private readonly views = new Map<string, ConceptView>();

  constructor(
    readonly subject: Subject,
    readonly rca: RcaResult,
  ) {}

  view(context: number, step = this.rca.steps): ConceptView {
    return getOrCreate(this.views, `${context} ${step}`, () =>
      this.viewOf(this.rca.structure(context, step), context, step),
    );
  }

  /** For another structure on the same scaled context, such as its concept tree. */
  viewOf(structure: Structure, context: number, step: number): ConceptView {
    return new ConceptView(this, structure, context, step);
  }
}
