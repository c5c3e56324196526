// abstract Shape                             abstract Shape { color }
// class Circle extends Shape { color }  →    class Circle extends Shape
// class Square extends Shape { color }       class Square extends Shape
import { featureList } from '../kinds/feature-wording';
import { classLabel } from '../labels';
import type { Suggestion } from '../suggestion';
import { type FixContext, isInterface } from './context';
import { declareOperations } from './extract-interface';
import type { Draft } from './fix';
import { liftFeatures } from './lift-features';

export function pullUp(context: FixContext, { classes, features, target }: Suggestion): Draft[] {
  const lift = { features, from: classes, to: target!.name };
  const isImplemented = isInterface(target!) && !classes.every(isInterface);
  const declared = isImplemented ? declareOperations(context, lift) : [];
  const rest = features.filter(({ occurrences }) => !isImplemented || occurrences[0]!.kind !== 'operation');
  const changes = [...declared, ...liftFeatures(context, { ...lift, features: rest, unify: true })];
  return [
    {
      title: `Pull up ${featureList(features.filter(({ match }) => match !== 'near-miss'))} into ${classLabel(target!)}`,
      changes,
      disabled: changes.length > 0 ? undefined : 'The shared features differ, or depend on their classes.',
    },
  ];
}
