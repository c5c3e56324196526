import { type Classifier, type ClassModel, emptyClass, qualifiedName } from '../model/class-model';
import { InputError } from '../support/input-error';
import { Positions } from '../support/positions';
import type { Problem } from '../support/text';
import type { ModelFile, SourceFile } from './format';

/** A model that gets hints but no fixes, because its own tool keeps more in the file than we read. */
export function readOnlyFile(file: SourceFile, format: string, model: ClassModel, problems: Problem[]): ModelFile {
  const refused = `${format} files are read-only here. Convert the model to PlantUML or JSON to apply fixes.`;
  const diagram = {
    model,
    span: { uri: file.uri, start: 0, end: file.text.length },
    mentions: () =>
      model.classes.flatMap(({ name, nameSpan: span }) => (span ? { class: name, span, declares: true } : [])),
    edit: () => ({ refused }),
  };
  return { diagrams: model.classes.length ? [diagram] : [], problems };
}

/** Gives an `InputError` as the file's one problem, since a model reader never throws. */
export function orUnreadable({ uri, text }: SourceFile, read: () => ModelFile): ModelFile {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const start = new Positions(text).offsetAt({ line: (error.place.line ?? 1) - 1, character: 0 });
    return {
      diagrams: [],
      problems: [{ severity: 'error', message: error.message, span: { uri, start, end: start + 1 } }],
    };
  }
}

/** Makes empty classes for formats in which names may repeat or be missing: a second `Order` becomes `Order_2`. */
export function classMaker(): (path: string, name: string | undefined, kind: string) => Classifier {
  const taken = new Set<string>();
  const repeats = new Map<string, number>();
  return (path, given, kind) => {
    const wanted = qualifiedName(path, given?.trim() || 'Unnamed');
    let name = wanted;
    while (taken.has(name)) name = `${wanted}_${repeats.set(wanted, (repeats.get(wanted) ?? 1) + 1).get(wanted)}`;
    taken.add(name);
    return { ...emptyClass(name, path, kind), displayName: name === wanted ? undefined : given };
  };
}
