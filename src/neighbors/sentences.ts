import { compareText } from '../support/collections';
import { countOf, listOf } from '../support/wording';
import type { Element, Pattern } from './elements';
import { isForward, predicateOf, type Step } from './graph';
import { type Condition, constantOf } from './match-tree';
import type { Network } from './network';
import type { GraphSource } from './source';

const LETTERS = 'ABCD';
const PLACES = ['the first', 'the second', 'the third'];
const MOST_CLAUSES = 3;
const MOST_NESTING = 3;

/** Puts patterns in plain words. What lies deep or is one of many is only counted: the SPARQL has it all. */
class Speaker {
  constructor(
    private readonly source: GraphSource,
    private readonly arity: number,
  ) {}

  private place(place: number): string {
    return this.arity === 1 ? 'it' : (PLACES[place] ?? `number ${place + 1}`);
  }

  private edges(steps: readonly Step[], far?: string): string {
    const { graph, vocabulary } = this.source;
    const ends = steps.map((_, index) => far ?? (index > 0 ? 'the same one' : undefined));
    return listOf(
      steps.map((step, index) => vocabulary.sayEdge(predicateOf(graph, step), isForward(step), ends[index])),
    );
  }

  private clause(condition: Condition, nesting: number): string {
    const { graph, vocabulary } = this.source;
    if (condition.kind === 'link') {
      const constant = constantOf(condition);
      if (constant !== undefined) return this.edges(condition.steps, vocabulary.name(graph.nodes[constant]!));
      if (condition.far.length === 0) return this.edges(condition.steps);
      const details = nesting < MOST_NESTING ? listOf(this.clauses(condition.far, nesting + 1), MOST_CLAUSES) : '…';
      return `${this.edges(condition.steps)} that ${nesting > 0 && condition.far.length > 1 ? `(${details})` : details}`;
    }
    if (condition.kind === 'loop') return this.edges([condition.value], 'itself');
    if (condition.kind === 'label') return vocabulary.sayLabel(graph.labels[condition.value]!);
    return `is ${vocabulary.name(graph.nodes[condition.value]!)}`;
  }

  /** The plainest first: labels, then edges to given nodes, then the rest. */
  private clauses(conditions: readonly Condition[], nesting: number): string[] {
    const { graph, vocabulary } = this.source;
    const labelOf = (condition: Condition): string =>
      condition.kind === 'label' ? graph.labels[condition.value]! : '';
    const implied = new Set(conditions.flatMap((condition) => vocabulary.impliedBy(labelOf(condition))));
    const rankOf = (condition: Condition): number =>
      condition.kind !== 'link' ? 0 : constantOf(condition) !== undefined ? 1 : condition.far.length > 0 ? 2 : 3;
    return conditions
      .filter((condition) => !implied.has(labelOf(condition)))
      .map((condition) => ({ rank: rankOf(condition), text: this.clause(condition, nesting) }))
      .sort((a, b) => a.rank - b.rank || compareText(a.text, b.text))
      .map(({ text }) => text);
  }

  private network(network: Network): string {
    const free = network.length - this.arity;
    const nameOf = (index: number): string => (index < this.arity ? this.place(index) : LETTERS[index - this.arity]!);
    const start = network.findIndex(({ arcs }) => arcs.length > 0);
    const subject = this.arity === 1 ? '' : `${nameOf(start)} `;
    if (free > LETTERS.length) {
      return (
        subject + this.edges(network[start]!.arcs[0]!.steps, `one of ${countOf(free, 'thing')} that are linked alike`)
      );
    }
    const statements = network.flatMap(({ conditions, arcs }, index) => {
      const onward = arcs.filter(({ to }) => to > index).map(({ to, steps }) => this.edges(steps, nameOf(to)));
      const details = this.clauses(conditions, 1);
      const all = listOf([...onward, ...details], onward.length + MOST_CLAUSES);
      return all ? [index === start ? subject + all : `${nameOf(index)} ${all}`] : [];
    });
    return statements.length > 1 ? `${statements[0]}, where ${statements.slice(1).join('; ')}` : statements[0]!;
  }

  sentences(pattern: Pattern): string[] {
    const ofPlace = (place: number): string[] =>
      this.clauses(
        pattern.flatMap((element) =>
          element.kind === 'condition' && element.place === place ? element.condition : [],
        ),
        0,
      ).map((clause) => (this.arity === 1 ? clause : `${this.place(place)} ${clause}`));
    const ofTuple = (element: Element): string[] => {
      if (element.kind === 'same') return [`${this.place(element.place)} is ${this.place(element.as)}`];
      return element.kind === 'network' ? [this.network(element.network)] : [];
    };
    return [...new Set([...[...Array(this.arity).keys()].flatMap(ofPlace), ...pattern.flatMap(ofTuple)])];
  }
}

/** What every answer of a pattern has, one fact a sentence. For a single node the subject is left out. */
export const toSentences = (source: GraphSource, pattern: Pattern, arity: number): string[] =>
  new Speaker(source, arity).sentences(pattern);
