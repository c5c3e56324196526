import type { Line } from '../source/line';
import { excerpt, type Report } from '../source/report';
import { parseHeader } from '../syntax/declaration';
import { readDeclaration, readMemberStatement, readStereotypeStatement } from './classes';
import { readCommand } from './commands';
import { closeContainer, readContainer, readOtherElement } from './containers';
import { Draft } from './draft';
import { readLink } from './links';
import { readNote } from './notes';
import type { Statement } from './outline';

const MACRO_CALL = /^\$?\w+(?:\(.*\))?(?:\s*\{)?$/;

/** Reads preprocessed lines as a class diagram, going on after any that it can't read. */
export function readStatements(lines: Line[], usesLibrary: boolean, report: Report): Draft {
  const draft = new Draft(lines, report);
  let mixing = false;
  for (let statement; (statement = draft.nextStatement());) {
    const { text } = statement.line;
    if (text === '}') closeContainer(draft, statement);
    else if (/^allow_?mixing$/i.test(text)) mixing = true;
    else if (!readStatement(draft, statement, mixing)) passOver(draft, statement, usesLibrary);
  }
  return draft;
}

/** The order matters: a class may be called `Note` or `Title`, and PlantUML then reads `Title -- Book` as a link. */
function readStatement(draft: Draft, statement: Statement, mixing: boolean): boolean {
  const header = parseHeader(statement.line.text);
  if (!header || header.unread) {
    if (readMemberStatement(draft, statement) || readLink(draft, statement)) return true;
    if (!header)
      return (
        readContainer(draft, statement) ||
        readNote(draft, statement) ||
        readCommand(draft, statement) ||
        readOtherElement(draft, statement, mixing) ||
        readStereotypeStatement(draft, statement)
      );
    draft.evidence.noteUnread('');
  }
  readDeclaration(draft, statement, header);
  return true;
}

function passOver(draft: Draft, statement: Statement, usesLibrary: boolean): void {
  const { line, scope } = statement;
  if (usesLibrary && MACRO_CALL.test(line.text))
    draft.fault(line, `${excerpt(line.text)} seems to call a library's macro, which is not expanded.`, 'information');
  else draft.fault(line, `${excerpt(line.text)} is not a statement of a class diagram.`);
  draft.evidence.noteUnread(line.text);
  // Its closing brace must not close the package around it.
  if (line.text.endsWith('{')) draft.scope = { ...scope, opener: statement, depth: scope.depth + 1 };
}
