import { KIND_COLOURS } from '../card-marks';
import { onPaper } from '../marks';
import type { Card, ConceptKind, Direction, Graph } from '../picture';
import { printable } from '../text-width';

const SHAPES: Record<ConceptKind, string> = {
  existing: 'shape=box',
  new: 'shape=octagon',
  merged: 'shape=box, peripheries=2',
};

/** Graphviz reads entities even in a quoted label, and a backslash starts one of its own escapes. */
const escaped = (text: string): string => printable(text).replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;');

function nodeAttributes({ kind, objects, attributes, branch }: Card): string {
  const compartments = branch ? [attributes, objects] : [objects, attributes];
  const label = compartments
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(({ text }) => escaped(text)).join('\\n'))
    .join(branch ? '\\n' : '\\n\\n');
  const look = branch ? `shape=box, style="rounded${branch.state === 'closed' ? ',filled' : ''}"` : SHAPES[kind];
  const colour = onPaper(KIND_COLOURS[branch ? 'existing' : kind]);
  return `label="${label}", ${look}, color="${colour}"`;
}

/** The graph for Graphviz to lay out, with an edge from each concept to its sub-concepts. */
export function toDot({ cards, links }: Graph, direction: Direction = 'down'): string {
  const lines = [
    `rankdir=${direction === 'down' ? 'TB' : 'LR'}`,
    'node [fontname=Helvetica, fontsize=11, width=0.2, height=0.2, fillcolor="#dbe9fa"]',
    `edge [dir=none, color="${onPaper('edge')}"]`,
    ...cards.map((card, index) => `c${index} [${nodeAttributes(card)}]`),
    ...links.map(({ upper, lower }) => `c${upper} -> c${lower}`),
  ];
  return `digraph concepts {\n${lines.map((line) => `  ${line};\n`).join('')}}\n`;
}
