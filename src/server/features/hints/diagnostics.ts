import { type Diagnostic, DiagnosticSeverity, DiagnosticTag, Range } from 'vscode-languageserver';
import { featureLabel } from '../../../factorize/labels';
import { type Level, LEVEL_OF } from '../../../factorize/levels';
import type { Suggestion } from '../../../factorize/suggestion';
import { simpleName } from '../../../model/class-model';
import type { InputError } from '../../../support/input-error';
import type { Problem } from '../../../support/text';
import { listOf } from '../../../support/wording';
import type { Workspace } from '../../../workspace/workspace';
import type { Diagnosis } from '../../requests';

const SOURCE = 'ClassLift';
const MOST_RELATED = 25;

const SEVERITIES: Record<Level | Problem['severity'], DiagnosticSeverity> = {
  hint: DiagnosticSeverity.Hint,
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
};

export function suggestionDiagnostic(workspace: Workspace, suggestion: Suggestion): Diagnostic {
  const { id, kind, message, span, classes, target, features } = suggestion;
  const related = [...classes.slice(0, MOST_RELATED), ...(target ? [target] : [])].flatMap((other) => {
    const place = other.nameSpan;
    if (!place || (place.uri === span.uri && place.start === span.start)) return [];
    const own = features.flatMap(({ occurrences }) => occurrences.find(({ owner }) => owner === other) ?? []);
    const shared = listOf(
      own.map((each) => featureLabel(each)),
      3,
    );
    const note = other === target ? ' is the superclass' : shared && ` has ${shared}`;
    return { location: workspace.locate(place), message: simpleName(other) + note };
  });
  return {
    source: SOURCE,
    code: kind,
    severity: SEVERITIES[LEVEL_OF[kind]],
    message,
    range: workspace.locate(span).range,
    tags: kind === 'redundant-feature' ? [DiagnosticTag.Unnecessary] : undefined,
    relatedInformation: related,
    data: { id },
  };
}

export function problemDiagnostic(workspace: Workspace, { severity, message, span }: Problem): Diagnostic {
  return { source: SOURCE, severity: SEVERITIES[severity], message, range: workspace.locate(span).range };
}

export function errorDiagnostic({ message, place }: Error & Partial<InputError>): Diagnostic {
  const line = (place?.line ?? 1) - 1;
  return { source: SOURCE, severity: DiagnosticSeverity.Error, message, range: Range.create(line, 0, line, 1) };
}

export function failedDiagnosis(uri: string, error?: Error): Diagnosis {
  return {
    summary: { uri, classes: 0, suggestions: 0, complete: true, files: [uri], ms: 0 },
    files: [uri],
    diagnostics: error ? [[uri, errorDiagnostic(error)]] : [],
  };
}
