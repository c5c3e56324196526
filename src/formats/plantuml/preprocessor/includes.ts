import type { IncludedFile, IncludeReader } from '../../format';
import { MAX_INCLUDE_DEPTH } from '../limits';
import { bareBlock, findBlocks, type Block } from '../source/blocks';
import { lineSpan, type Line } from '../source/line';
import { excerpt, type Report } from '../source/report';
import { splitLines } from '../source/split-lines';
import { RunawayExpansion } from './budget';
import { isDirective, parseProgram, type Directive, type Step } from './program';
import { MacroError } from './values';

/** Finds what the `!include` family of directives bring in. */
export class Includes {
  /** Files and parts of files that were brought in, and those of them being read now. */
  private readonly seen = new Set<string>();
  private readonly active: string[] = [];

  constructor(
    private readonly main: Block,
    private readonly reader: IncludeReader,
    private readonly report: Report,
  ) {}

  open(path: string, line: Line): IncludedFile | { refused: string } {
    if (/^[a-z][a-z\d+.-]+:\/\//i.test(path)) return { refused: `${excerpt(path)} is a URL, which is never fetched.` };
    return this.reader.include(path, line.file.uri);
  }

  /** Hands `run` the program that the directive brings in, and whether its text has been read before. */
  include({ keyword, line }: Directive, target: string, run: (program: Step[], again: boolean) => void): void {
    const [, path = target, selector] = /^(.+)!([^!/\\]+)$/.exec(target) ?? [];
    const file = this.open(path, line);
    if ('refused' in file) return this.report.unknown('warning', file.refused, lineSpan(line));
    const key = `${file.uri}!${selector ?? ''}`;
    const again = this.seen.has(key);
    const own = file.uri === this.main.file.uri && selector === undefined;
    if (own || this.active.includes(key))
      this.report.add('warning', `${excerpt(path)} is included in a cycle.`, lineSpan(line));
    const repeatable = keyword === 'include_many' || keyword === 'includesub';
    if (again && keyword === 'include_once') throw new MacroError(`${excerpt(path)} is already included.`);
    if (this.active.includes(key) || (again && !repeatable)) return;
    if (this.active.length >= MAX_INCLUDE_DEPTH)
      throw new RunawayExpansion(`Includes are nested more than ${MAX_INCLUDE_DEPTH} deep.`);
    const blocks = keyword === 'includesub' ? allBlocks(file) : [selectBlock(file, selector)];
    const region = { kind: 'include' as const, parent: line.region };
    const program = blocks.flatMap((block) => parseProgram(splitLines(block, region, this.report), this.report));
    this.seen.add(key);
    this.active.push(key);
    try {
      run(keyword === 'includesub' ? selectParts(program, selector ?? '') : program, again || own);
    } finally {
      this.active.pop();
    }
  }
}

function allBlocks(file: IncludedFile): Block[] {
  const blocks = findBlocks(file);
  return blocks.length > 0 ? blocks : [bareBlock(file)];
}

/** `file!2` is the third diagram of a file, and `file!NAME` the one that opens with `@startuml(id=NAME)`. */
function selectBlock(file: IncludedFile, selector = '0'): Block {
  const blocks = allBlocks(file);
  const block = /^\d+$/.test(selector) ? blocks[Number(selector)] : blocks.find(({ id }) => id === selector);
  if (!block) throw new MacroError(`The included file has no diagram ${excerpt(selector)}.`);
  return block;
}

function selectParts(program: Step[], name: string): Step[] {
  const within = (steps: Step[]): Directive[] =>
    steps
      .filter(isDirective)
      .flatMap((step) => (step.keyword === 'startsub' && step.argument === name ? [step] : within(step.body)));
  const parts = within(program);
  if (parts.length === 0) throw new MacroError(`The included file has no part ${excerpt(name)}.`);
  return parts;
}
