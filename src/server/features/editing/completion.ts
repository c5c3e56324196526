import { getLocation } from 'jsonc-parser';
import { type CompletionItem, CompletionItemKind } from 'vscode-languageserver';
import type { Diagram } from '../../../formats/format';
import { quoteIfNeeded } from '../../../formats/plantuml/syntax/names';
import { type Classifier, simpleName } from '../../../model/class-model';
import { groupBy } from '../../../support/collections';
import { formatByName } from '../../../support/file-kinds';
import { covers } from '../../../support/text';
import type { Workspace } from '../../../workspace/workspace';
import type { AtPosition } from '../../requests';
import { diagramsOf, offsetOf } from './lookup';

const CLASS_KEYS = ['extends', 'implements', 'class', 'associationClass', 'type', 'returns'];
/** The name that ends at the cursor, and the quote that opens it. */
const TYPED_NAME = /((?<!\S)")?((?:[\p{L}\p{N}_$]+\.)*[\p{L}\p{N}_$]*)$/u;
const KINDS = new Map<string, CompletionItemKind>([
  ['interface', CompletionItemKind.Interface],
  ['enum', CompletionItemKind.Enum],
]);

/** PlantUML makes a class of any word on a link, so also of the one being typed. */
function beingTyped(diagram: Diagram, uri: string, offset: number): string | undefined {
  const mentions = diagram.mentions();
  const name = mentions.find(({ span }) => covers(span, uri, offset))?.class;
  return mentions.filter((mention) => mention.class === name).length === 1 ? name : undefined;
}

export function completionsAt(workspace: Workspace, at: AtPosition): CompletionItem[] {
  const offset = offsetOf(workspace, at);
  const diagrams = diagramsOf(workspace, at.models);
  const diagram =
    diagrams.find(({ span }) => covers(span, at.uri, offset)) ?? diagrams.find(({ span }) => span.uri !== at.uri);
  if (!diagram) return [];
  const skipped = beingTyped(diagram, at.uri, offset);
  const classes = diagram.model.classes.filter(({ name }) => name !== skipped);
  return (formatByName(at.uri) === 'json' ? inJson : inPlantUml)(workspace, at.uri, offset, classes);
}

const kindOf = ({ kind }: Classifier): CompletionItemKind => KINDS.get(kind) ?? CompletionItemKind.Class;

/** A class goes by its simple name, unless it shares that or a package has been typed. */
function inPlantUml(workspace: Workspace, uri: string, offset: number, classes: Classifier[]): CompletionItem[] {
  const before = workspace.read(uri).text.slice(Math.max(0, offset - 200), offset);
  const [, quote, typed = ''] = TYPED_NAME.exec(before)!;
  const { range } = workspace.locate({ uri, start: offset - typed.length, end: offset });
  const namesakes = groupBy(classes, simpleName);
  return classes.map((classifier) => {
    const qualified = typed.includes('.') || namesakes.get(simpleName(classifier))!.length > 1;
    const label = qualified ? classifier.name : simpleName(classifier);
    const newText = quote ? label : quoteIfNeeded(label);
    return { label, kind: kindOf(classifier), detail: classifier.package, textEdit: { range, newText } };
  });
}

/** Only inside a string whose key takes a class. */
function inJson(workspace: Workspace, uri: string, offset: number, classes: Classifier[]): CompletionItem[] {
  const { previousNode: node, path, isAtPropertyKey } = getLocation(workspace.read(uri).text, offset);
  const key = path.findLast((step) => typeof step === 'string');
  if (isAtPropertyKey || node?.type !== 'string' || !CLASS_KEYS.includes(key ?? '')) return [];
  const end = Math.max(offset, node.offset + node.length - 1);
  const { range } = workspace.locate({ uri, start: node.offset + 1, end });
  return classes.map((classifier) => {
    const newText = JSON.stringify(classifier.name).slice(1, -1);
    return { label: classifier.name, kind: kindOf(classifier), textEdit: { range, newText } };
  });
}
