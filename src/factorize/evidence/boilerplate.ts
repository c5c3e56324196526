import { type Classifier, simpleName } from '../../model/class-model';
import type { Occurrence } from '../../model/features';

/** Kinds of classifier that can have no superclass of their own. */
const CLOSED_KINDS = new Set(['enum', 'annotation', 'circle', 'diamond', 'stereotype']);

const CONSTRUCTOR = /^(?:~.*|constructor|new|__construct|__destruct|class_initialize|class_terminate)$/i;

/** Operations that a language's root class has, so that every declaration of them overrides. */
const INHERITED_FROM_LANGUAGE =
  /^(?:to_?string|to_s|equals|(?:get)?hash_?code|clone|finalize|can_?equal|compare_?to|__\w+__|operator\W.*)$/i;

export const canInherit = ({ kind }: Classifier): boolean => !CLOSED_KINDS.has(kind);

export function isConstructor({ kind, owner, element }: Occurrence): boolean {
  if (kind !== 'operation') return false;
  const { name } = element;
  const isNamedAfter = (className = ''): boolean =>
    className.includes(name) && className.replace(/<.*/, '').split(/::|\./).at(-1) === name;
  return CONSTRUCTOR.test(name) || isNamedAfter(simpleName(owner)) || isNamedAfter(owner.displayName);
}

/** Whether a feature says nothing about what its class is, however many classes have it. */
export function isBoilerplate(feature: Occurrence): boolean {
  const { kind, element } = feature;
  if (kind === 'role') return false;
  if (element.static) return true;
  return kind === 'operation' && (INHERITED_FROM_LANGUAGE.test(element.name) || isConstructor(feature));
}
