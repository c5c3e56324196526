import type { Classifier, ClassModel } from '../model/class-model';
import type { AnalysisOptions } from '../options/analysis';
import { InputError } from '../support/input-error';
import { canInherit } from './evidence/boilerplate';
import { evidenceOf } from './evidence/evidence';
import { sharingOf } from './evidence/sharing';
import { newSuperclass } from './kinds/superclasses';
import { createNamer } from './naming/names';
import type { Nouns } from './naming/nouns';
import type { Suggestion } from './suggestion';

/** The superclass of classes that the designer picks. One that inherits from another of them needs no new parent. */
export function suggestionFor(
  model: ClassModel,
  classes: readonly Classifier[],
  options: AnalysisOptions,
  nouns?: Nouns,
): Suggestion {
  const closed = classes.find((each) => !canInherit(each));
  if (closed) throw new InputError(`${closed.name} is of the kind ${closed.kind}, which can have no superclass.`);

  const evidence = evidenceOf(model, options);
  const { hierarchy } = evidence;
  const picked = new Set(classes);
  const children = evidence.classes.filter(
    (each) => picked.has(each) && ![...hierarchy.ancestors(each)].some((ancestor) => picked.has(ancestor)),
  );
  if (!children.length) throw new InputError('Pick at least one class that is in no inheritance cycle.');
  return newSuperclass(
    sharingOf(children, evidence),
    { score: 1, shown: true },
    evidence,
    createNamer(evidence, nouns),
  );
}
