import type { Mention } from '../format';
import { descend, type Entity } from './reader/namespace';
import { lastName, type Outline, type WrittenMember } from './reader/outline';
import { tokenAt, writtenSpan, type Line, type Token } from './source/line';

/** A class's name within the type of a member. */
interface TypeUse {
  entity: Entity;
  written: WrittenMember;
  /** With any packages that it spells. */
  token: Token;
}

const WORDS = /\[\[.*|"[^"]*"|[\p{L}\p{N}_$]+(?:(?:\.|::)[\p{L}\p{N}_$]+)*/gu;

/** The places where the text names a class, except those that a macro produced. */
export function mentionsIn(outline: Outline): Mention[] {
  // By place, since a file may be included twice.
  const mentions = new Map<string, Mention>();
  const add = (entity: Entity, line: Line, token: Token, declares: boolean): void => {
    const { from, to } = lastName(entity, token);
    const span = entity.kind === 'class' && writtenSpan(line, from, to);
    if (span) mentions.set(`${span.start} ${span.uri}`, { class: entity.path, span, declares });
  };
  for (const { entity, statement, token, use } of outline.references)
    add(entity, statement.line, token, use === 'declaration');
  for (const { entity, written, token } of typeUses(outline)) add(entity, written.line, token, false);
  return [...mentions.values()];
}

export function typeUses(outline: Outline): TypeUse[] {
  return outline.members.flatMap((written) => {
    const { member, line, from, owner } = written;
    const types =
      'parameters' in member ? [member.returns, ...member.parameters.map(({ type }) => type)] : [member.type];
    const typeWords = new Set(types.join(' ').match(WORDS));
    // A constructor bears its class's name.
    const constructs = 'parameters' in member && member.name === owner.entity.name;
    if (constructs) typeWords.add(member.name);
    return [...line.text.slice(from).matchAll(WORDS)].flatMap((match) => {
      const token = tokenAt(match[0], from + match.index);
      const isOwnName =
        !constructs &&
        writtenSpan(line, token.from, token.to)?.start === member.nameSpan?.start &&
        token.text === member.name;
      const entity = typeWords.has(token.text) && !isOwnName && classNamed(outline, token.text, owner.entity);
      return entity ? [{ entity, written, token }] : [];
    });
  });
}

/** PlantUML doesn't resolve types. A reader would: to the nearest class of that name, or the only one. */
function classNamed({ names }: Outline, written: string, user: Entity): Entity | undefined {
  const path = written.replaceAll('::', '.');
  const steps = names.named(written).length > 0 ? [written] : path.split('.');
  for (let scope = user.parent; scope; scope = scope.parent) {
    const nearest = descend(scope, steps);
    if (nearest?.kind === 'class') return nearest;
  }
  const [only, another] = names.named(steps.at(-1)!);
  return only?.kind === 'class' && !another && `.${only.path}`.endsWith(`.${steps.join('.')}`) ? only : undefined;
}
