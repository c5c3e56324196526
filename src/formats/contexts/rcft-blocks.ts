import { type IndexLists, IndexListsBuilder } from '../../fca/sets/index-lists';
import { countOf } from '../../support/wording';
import { type Lines, quoted } from './lines';
import { markOf } from './marks';

interface Table {
  headerLine: number;
  columnNames: string[];
  rowLines: number[];
  rowNames: string[];
  rows: IndexLists;
}

export interface Block {
  isRelation: boolean;
  name: string;
  line: number;
  settings: Map<string, { value: string; line: number }>;
  table: Table;
}

const HEADING = /^(Formal|Relational)Context(?:\s+(.*))?$/i;
const SETTING = /^(source|target|scaling|algo|description)(?:\s+(.*))?$/i;
const BAR = '|'.charCodeAt(0);

export function blocksOf(lines: Lines): Block[] {
  const drafts: (Omit<Block, 'table'> & { tableLines: number[] })[] = [];
  for (const line of lines.nonBlank()) {
    const text = lines.texts[line]!;
    if (text.startsWith('#')) continue;
    const [draft, heading, setting] = [drafts.at(-1), HEADING.exec(text), SETTING.exec(text)];
    if (heading) {
      if (!heading[2]) throw lines.error(line, `"${text}" must be followed by a name.`);
      drafts.push({ isRelation: /^r/i.test(text), name: heading[2], line, settings: new Map(), tableLines: [] });
    } else if (draft && text.startsWith('|')) draft.tableLines.push(line);
    else if (draft && setting) draft.settings.set(setting[1]!.toLowerCase(), { value: setting[2] ?? '', line });
    else {
      const expected = `"FormalContext" or "RelationalContext"${draft ? ', a setting, or a row that starts with |' : ''}`;
      throw lines.error(line, `Expected ${expected}, not ${quoted(text)}.`);
    }
  }
  return drafts.map(({ tableLines: [headerLine, ...rowLines], ...block }) => {
    if (headerLine === undefined) throw lines.error(block.line, `${quoted(block.name)} has no table.`);
    return { ...block, table: readTable(lines, headerLine, rowLines) };
  });
}

function readTable(lines: Lines, headerLine: number, rowLines: number[]): Table {
  const columnNames = lines.texts[headerLine]!.split('|')
    .slice(2)
    .map((name) => name.trim());
  while (columnNames.at(-1) === '') columnNames.pop();
  const builder = new IndexListsBuilder();
  const rowNames = rowLines.map((line) => readRow(lines, line, columnNames.length, builder));
  return { headerLine, columnNames, rowLines, rowNames, rows: builder.build() };
}

/** Adds the row's crosses and returns its name. Nearly all cells are empty, so none is cut out unless it has text. */
function readRow(lines: Lines, line: number, width: number, builder: IndexListsBuilder): string {
  const text = lines.texts[line]!.endsWith('|') ? lines.texts[line]! : `${lines.texts[line]}|`;
  const nameEnd = text.indexOf('|', 1);
  let cells = 0;
  let hasCrossBeyond = false;
  for (let at = Math.max(1, nameEnd + 1); at < text.length; at++, cells++) {
    if (text.charCodeAt(at) === BAR) continue;
    const cell = text.slice(at, (at = text.indexOf('|', at))).trim();
    const mark = markOf(cell);
    if (mark === undefined) throw lines.error(line, `A cell may hold only x or nothing, not ${quoted(cell)}.`);
    if (mark) builder.add(cells);
    hasCrossBeyond ||= mark && cells >= width;
  }
  if (cells < width || hasCrossBeyond) {
    throw lines.error(line, `This row has ${countOf(cells, 'cell')}, but its table has ${countOf(width, 'column')}.`);
  }
  builder.endList();
  return text.slice(1, nameEnd).trim();
}
