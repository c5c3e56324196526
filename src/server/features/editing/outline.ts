import { type DocumentSymbol, SymbolKind } from 'vscode-languageserver';
import { classLabel } from '../../../factorize/labels';
import type { Feature } from '../../../model/changes';
import type { Classifier, Element } from '../../../model/class-model';
import type { Workspace } from '../../../workspace/workspace';
import type { InFile } from '../../requests';
import { diagramsOf } from './lookup';
import { signatureOf } from './signature';

const KINDS = new Map<string, SymbolKind>([
  ['interface', SymbolKind.Interface],
  ['enum', SymbolKind.Enum],
  ['struct', SymbolKind.Struct],
]);

/** The editor asks for the outline after every edit, and a larger one would hold up the hints. */
const MOST_SYMBOLS = 5_000;

const membersOf = ({ attributes, operations }: Classifier): Feature[] => [...attributes, ...operations];

export function outlineOf(workspace: Workspace, file: InFile): DocumentSymbol[] {
  function symbol(
    { span, nameSpan }: Element,
    label: Pick<DocumentSymbol, 'name' | 'detail' | 'kind' | 'children'>,
  ): DocumentSymbol[] {
    if (span?.uri !== file.uri || !label.name.trim()) return [];
    // VS Code rejects the whole outline if one name lies outside its symbol.
    const isWithin = nameSpan?.uri === span.uri && span.start <= nameSpan.start && nameSpan.end <= span.end;
    return [
      {
        ...label,
        range: workspace.locate(span).range,
        selectionRange: workspace.locate(isWithin ? nameSpan : span).range,
      },
    ];
  }

  function classSymbol(classifier: Classifier, members: Feature[]): DocumentSymbol[] {
    const children = members.flatMap((member) => {
      const kind = 'parameters' in member ? SymbolKind.Method : SymbolKind.Field;
      return symbol(member, { name: member.name, detail: signatureOf(member).trim(), kind });
    });
    const kind = KINDS.get(classifier.kind) ?? SymbolKind.Class;
    return symbol(classifier, { name: classLabel(classifier), detail: classifier.package, kind, children });
  }

  // An included file is outlined once, however many models include it.
  for (const model of file.models) {
    const classes = diagramsOf(workspace, [model])
      .flatMap((diagram) => diagram.model.classes)
      .filter(({ span }) => span?.uri === file.uri);
    const size = classes.reduce((sum, each) => sum + 1 + each.attributes.length + each.operations.length, 0);
    if (size > 0) return classes.flatMap((each) => classSymbol(each, size > MOST_SYMBOLS ? [] : membersOf(each)));
  }
  return [];
}
