import { getLocation } from 'jsonc-parser';
import { type CompletionItem, CompletionItemKind, type Range } from 'vscode-languageserver';
import type { Diagram } from '../../../formats/format';
import { simpleName } from '../../../model/class-model';
import { groupBy } from '../../../support/collections';
import { formatByName } from '../../../support/file-kinds';
import type { Workspace } from '../../../workspace/workspace';
import type { AtPosition } from '../../requests';
import { covers, diagramsOf, offsetOf } from './lookup';

const CLASS_KEYS = ['extends', 'implements', 'class', 'associationClass', 'type', 'returns'];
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
  const namesakes = groupBy(classes, simpleName);
  const stringRange = formatByName(at.uri) === 'json' && jsonStringAt(workspace, at.uri, offset);
  if (stringRange === undefined) return [];
  return classes.map((classifier) => {
    const kind = KINDS.get(classifier.kind) ?? CompletionItemKind.Class;
    if (stringRange) {
      const newText = JSON.stringify(classifier.name).slice(1, -1);
      return { label: classifier.name, kind, textEdit: { range: stringRange, newText } };
    }
    const label = namesakes.get(simpleName(classifier))!.length > 1 ? classifier.name : simpleName(classifier);
    return {
      label,
      kind,
      detail: classifier.package,
      insertText: /^[\p{L}\p{N}_.]+$/u.test(label) ? label : `"${label}"`,
    };
  });
}

/** The inside of the JSON string at the cursor, if its key is one that takes a class. */
function jsonStringAt(workspace: Workspace, uri: string, offset: number): Range | undefined {
  const { previousNode: node, path, isAtPropertyKey } = getLocation(workspace.read(uri).text, offset);
  const key = path.findLast((step) => typeof step === 'string');
  if (isAtPropertyKey || node?.type !== 'string' || !CLASS_KEYS.includes(key ?? '')) return undefined;
  return workspace.locate({ uri, start: node.offset + 1, end: Math.max(offset, node.offset + node.length - 1) }).range;
}
