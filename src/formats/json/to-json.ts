import type { Association, Classifier, ClassModel, Element } from '../../model/class-model';
import { FORMAT_VERSION, impliedPackage, type JsonAssociation, type JsonModel } from './schema';

const unplaced = <T extends Element>({ span, nameSpan, ...rest }: T): Omit<T, keyof Element> => rest;

function toJsonClass(classifier: Classifier): JsonModel['classes'][number] {
  return {
    name: classifier.name,
    package: classifier.package === impliedPackage(classifier.name) ? undefined : classifier.package,
    displayName: classifier.displayName,
    kind: classifier.kind,
    stereotypes: classifier.stereotypes,
    typeParameters: classifier.typeParameters,
    extends: classifier.extends,
    implements: classifier.implements,
    attributes: classifier.attributes.map(unplaced),
    operations: classifier.operations.map(unplaced),
    literals: classifier.literals,
    remarks: classifier.remarks,
  };
}

export function toJsonAssociation({ name, ends, associationClass }: Association): JsonAssociation {
  return { name, ends: ends.map(unplaced), associationClass };
}

/** What `JSON.stringify` turns into a `*.classmodel.json` file that reads back as the same model. */
export function toJsonModel(model: ClassModel): JsonModel {
  return {
    formatVersion: FORMAT_VERSION,
    classes: model.classes.map(toJsonClass),
    associations: model.associations.map(toJsonAssociation),
  };
}
