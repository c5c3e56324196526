import { NONE } from '../../fca/sets/sorted';
import type { Classifier } from '../../model/class-model';
import { CLASSES, HAS_TYPE, OWNS_ROLE, ROLES } from '../encoding';
import type { Link } from '../evidence/links';
import type { Study } from './finding';

/** Follows the last step's relational attributes: from a class concept to the roles of that type, and to their owners. */
export class RelationalConcepts {
  private readonly rolesByType: Map<number, number>;
  private readonly ownersByRole: Map<number, number>;

  constructor(private readonly study: Study) {
    this.rolesByType = this.introducers(ROLES, HAS_TYPE);
    this.ownersByRole = this.introducers(CLASSES, OWNS_ROLE);
  }

  ofClass(each: Classifier): number {
    const { evidence, rca } = this.study;
    const extent = evidence.indicesOf([each, ...evidence.hierarchy.descendants(each)]);
    const classes = rca.structure(CLASSES);
    return extent.length > 1 ? classes.conceptOf(extent) : classes.objectConcept(extent[0]!);
  }

  ofStepOne(concept: number): number {
    const { rca } = this.study;
    return rca.structure(CLASSES).conceptOf(rca.structure(CLASSES, 1).extent(concept));
  }

  /** The links to some classes of a concept, and the concept of their owners; nothing if the steps ended first. */
  linksInto(classConcept: number, types: readonly Classifier[]): { links: Link[]; owners: number } | undefined {
    const { rca, encoding, evidence } = this.study;
    const roleConcept = this.rolesByType.get(classConcept) ?? NONE;
    const owners = this.ownersByRole.get(roleConcept);
    if (owners === undefined) return undefined;
    const wanted = new Set(types);
    const links: Link[] = [];
    for (const role of rca.structure(ROLES).extent(roleConcept)) {
      const link = evidence.links.get(encoding.elements[ROLES][role]!);
      if (link && wanted.has(link.type)) links.push(link);
    }
    return { links, owners };
  }

  /** For each concept of a relation's target, the concept of the objects that link into it. */
  private introducers(context: number, relation: string): Map<number, number> {
    const { rca } = this.study;
    const structure = rca.structure(context);
    const found = new Map<number, number>();
    for (let attribute = 0; attribute < structure.context.attributeCount; attribute++) {
      const meaning = rca.relationalAttribute(context, attribute);
      if (meaning?.relation.name === relation && meaning.step === rca.steps) {
        found.set(meaning.concept, structure.attributeConcept(attribute));
      }
    }
    return found;
  }
}
