import type { Line } from '../source/line';
import { excerpt } from '../source/report';
import { parseHeader } from '../syntax/declaration';
import { parseLink } from '../syntax/link';
import type { Draft } from './draft';
import type { Statement } from './outline';

const CLOSING_BRACE = /^\}$/;
const EMBEDDED_DIAGRAM = /^\{\{\w*$/;

const surplusOfBraces = new WeakMap<Draft, number>();

/** Takes the lines of a body, whose opening brace has been read. */
export function takeBody(draft: Draft, statement: Statement): Line[] {
  const { lines, at: first } = draft;
  let embedded = 0;
  for (let index = first; index < lines.length; index++) {
    const line = lines[index]!;
    const { text } = line;
    if (text[0] === '{' && EMBEDDED_DIAGRAM.test(text)) embedded++;
    else if (embedded > 0) embedded -= Number(text === '}}');
    else if (text === '}') {
      draft.extend(statement, index);
      return lines.slice(first, index);
    } else if (index === first && draft.find(CLOSING_BRACE) < 0) break;
    else if (text.endsWith('{') && opensBlock(text)) {
      if (lacksClosingBrace(draft)) break;
      const reason = `PlantUML reads ${excerpt(text)} as a member of ${excerpt(statement.line.text)}.`;
      draft.fault(line, reason, 'warning');
      draft.faults.push({ line: statement.line, reason });
    }
  }
  return takeUnclosedBody(draft, statement);
}

const opensBlock = (text: string): boolean => /^(package|namespace)\s/.test(text) || parseHeader(text) !== undefined;

function lacksClosingBrace(draft: Draft): boolean {
  let surplus = surplusOfBraces.get(draft);
  if (surplus === undefined) {
    surplus = draft.lines.reduce((sum, { text }) => sum + Number(/(?<!\{)\{$/.test(text)) - Number(text === '}'), 0);
    surplusOfBraces.set(draft, surplus);
  }
  return surplus > 0;
}

/** While a class is being typed, its body ends where the next statement seems to begin. */
function takeUnclosedBody(draft: Draft, statement: Statement): Line[] {
  const { lines, at: first } = draft;
  const isStatement = (text: string): boolean =>
    opensBlock(text) || (parseLink(text)?.arrow.text.length ?? 0) > 1 || /^(note|hide|skinparam)\s/.test(text);
  let end = first;
  while (end < lines.length && !isStatement(lines[end]!.text)) end++;
  draft.extend(statement, end - 1);
  draft.fault(statement.line, `${excerpt(statement.line.text)} is never closed with "}".`);
  return lines.slice(first, end);
}
