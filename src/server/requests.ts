import type {
  CodeAction,
  CompletionItem,
  Diagnostic,
  DocumentSymbol,
  Hover,
  Location,
  Position,
  Range,
} from 'vscode-languageserver';
import { type AnalysisSummary, type FixRef, type PreparedFix, prepareFix } from '../protocol/hints';
import type { VersionedEdit } from '../protocol/location';
import { defineRequest, type Request } from '../protocol/request';

// What the server asks of its own worker to answer the standard LSP requests.

export interface Diagnosis {
  summary: AnalysisSummary;
  /** Every file that the model depends on. */
  files: string[];
  diagnostics: [uri: string, diagnostic: Diagnostic][];
}

export interface InFile {
  uri: string;
  /** The models to look in: the file itself if it is one, and those that include it. */
  models: string[];
  /** Those, and every model that shares a file with them. An edit may reach any of these. */
  connected: string[];
}

export type AtPosition = InFile & { position: Position };

export interface ActionQuery extends InFile {
  range: Range;
  clientCommands: boolean;
  /** Whether the client asks for the edit of the action that is chosen. */
  resolvesEdits: boolean;
  /** Whether the client can show an action as disabled. */
  showsDisabled: boolean;
}

export const diagnose = defineRequest<{ uri: string }, Diagnosis>('hints', 'diagnose');
export const codeActions = defineRequest<ActionQuery, CodeAction[]>('hints', 'codeActions');
export const prepareFixIn: Request<FixRef & InFile, PreparedFix> = { method: prepareFix.method };
export const outline = defineRequest<InFile, DocumentSymbol[]>('editing', 'outline');
export const hover = defineRequest<AtPosition, Hover | null>('editing', 'hover');
export const completion = defineRequest<AtPosition, CompletionItem[]>('editing', 'completion');
export const definition = defineRequest<AtPosition, Location[]>('editing', 'definition');
export const references = defineRequest<AtPosition & { withDeclarations: boolean }, Location[]>(
  'editing',
  'references',
);
export const prepareRename = defineRequest<AtPosition, { range: Range; placeholder: string } | null>(
  'editing',
  'prepareRename',
);
export const rename = defineRequest<AtPosition & { newName: string }, VersionedEdit | null>('editing', 'rename');
