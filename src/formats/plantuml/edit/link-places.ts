import { getOrCreate } from '../../../support/collections';
import type { Entity } from '../reader/namespace';
import type { Outline, Scope, Statement, WrittenLink } from '../reader/outline';
import type { Region } from '../source/line';
import type { Editing } from './editing';
import { indentOf } from './layout';
import { alwaysSees } from './regions';

/** The last statement of each sort in one scope and region. */
interface Lasts {
  generalization?: Statement;
  link?: Statement;
  any?: Statement;
}

/** A `note on link` belongs to the last link above it, so nothing may come between them. */
export const endOfLink = ({ statement, notes }: WrittenLink): Statement => notes?.at(-1) ?? statement;

/** Writes new generalizations where the diagram has its others, or else below its classes. */
export class LinkPlaces {
  private readonly lasts = new Map<Scope, Map<Region, Lasts>>();
  private readonly setApart = new Set<Statement>();

  constructor(private readonly editing: Editing) {
    const { references, links, parents }: Outline = editing.survey.outline;
    for (const { statement, use } of references)
      if (use === 'declaration' || use === 'owner') this.lastsAt(statement).any = statement;
    for (const link of links) this.lastsAt(link.statement).link = endOfLink(link);
    for (const { link } of parents) if (link) this.lastsAt(link.statement).generalization = endOfLink(link);
  }

  private lastsAt({ scope, line }: Statement): Lasts {
    return getOrCreate(
      getOrCreate(this.lasts, scope, () => new Map()),
      line.region,
      (): Lasts => ({}),
    );
  }

  add(child: Entity, parent: Entity, arrow: string): void {
    const { editing } = this;
    const [own, parents] = [editing.homeOf(child), editing.homeOf(parent)];
    // Beside the child, so that a file that others include stays whole.
    const home =
      alwaysSees(own.line.region, parents.line.region) || !alwaysSees(parents.line.region, own.line.region)
        ? own
        : parents;
    const around: Lasts[] = [];
    for (let scope: Scope | undefined = home.scope; scope; scope = scope.opener?.scope)
      around.push(this.lasts.get(scope)?.get(home.line.region) ?? {});
    const after = Math.max(child.since, parent.since);
    const lastOf = (sort: keyof Lasts): Statement | undefined =>
      around.map((lasts) => lasts[sort]).find((last) => last && last.order >= after);
    const beside = lastOf('generalization') ?? lastOf('link');
    const anchor = beside ?? lastOf('any') ?? home;
    const ends = /^[<^]/.test(arrow) ? [parent, child] : [child, parent];
    const lines = [ends.map((end) => editing.write(end, anchor)).join(` ${arrow} `)];
    if (!beside && !this.setApart.has(anchor)) lines.unshift('');
    this.setApart.add(anchor);
    editing.patch.insertAfter(anchor.last, lines, indentOf(anchor.line));
  }
}
