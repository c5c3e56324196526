import { type Choice, independentFixes } from '../factorize/fixes/batch';
import type { Diagram } from '../formats/format';
import { groupBy } from '../support/collections';
import { InputError } from '../support/input-error';
import type { Monitor } from '../support/monitor';
import type { Range } from '../support/positions';
import type { Problem, TextEdit } from '../support/text';
import { countOf } from '../support/wording';
import { analyzeFile } from './analysis';
import { readModels } from './models';
import type { Trial } from './trial';

/** Each round applies all the fixes that are independent, and real models need a few dozen at most. */
const MOST_ROUNDS = 200;

type Candidate = Choice & { diagram: Diagram };

export interface FixAllResult {
  applied: number;
  /** The preserving fixes that were left out, because the text can't take them or would reread differently. */
  refused: { title: string; reason: string }[];
  /** How many suggestions stay on the default list. */
  remaining: number;
  /** Those of the model as it was. */
  problems?: (Omit<Problem, 'span'> & { uri: string; range: Range })[];
  /** Why the file couldn't be taken to its fixpoint. */
  error?: InputError;
}

const keyOf = ({ suggestion, fix }: Choice): string => `${suggestion.id} ${fix.title}`;

/** Applies the preserving fixes of each file's default list to a trial, until none is left. */
export function fixAll(trial: Trial, uris: readonly string[], monitor: Monitor): Map<string, FixAllResult> {
  const results = new Map<string, FixAllResult>();
  const waiting = new Set(uris);
  for (const uri of waiting) {
    waiting.delete(uri);
    const earlier = results.get(uri)?.applied ?? 0;
    const result: FixAllResult = { applied: earlier, refused: [], remaining: 0 };
    results.set(uri, result);
    try {
      fixFile(trial, uri, result, monitor);
      // A file that is done may have more to fix once what it includes has changed.
      const affected = result.applied > earlier ? trial.readersOf(uri, readModels(trial.workspace, uri).files) : [];
      for (const other of affected) if (results.has(other)) waiting.add(other);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      result.error = error;
    }
  }
  return results;
}

function fixFile(trial: Trial, uri: string, result: FixAllResult, monitor: Monitor): void {
  const failed = new Set<string>();

  function attempt(batch: readonly Candidate[], keep: boolean): string | undefined {
    monitor.checkpoint();
    const edits: TextEdit[][] = [];
    for (const [diagram, own] of groupBy(batch, (each) => each.diagram)) {
      const written = diagram.edit(own.flatMap(({ fix }) => fix.changes));
      if ('refused' in written) return written.refused;
      edits.push(written.edits);
    }
    return trial.attempt(uri, edits.flat(), { keep });
  }

  /** Those of a failed batch that work alone. */
  function sift(batch: readonly Candidate[], reason: string): Candidate[] {
    if (batch.length === 1) {
      failed.add(keyOf(batch[0]!));
      result.refused.push({ title: batch[0]!.fix.title, reason });
      return [];
    }
    return [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)].flatMap((half) => {
      const failure = attempt(half, false);
      return failure ? sift(half, failure) : half;
    });
  }

  function apply(batch: Candidate[]): void {
    const failure = batch.length > 0 && attempt(batch, true);
    if (!failure) return void (result.applied += batch.length);
    const sound = sift(batch, failure);
    // If each works alone, some are in each other's way, and the rest can wait for the next round.
    apply(sound.length < batch.length ? sound : sound.slice(0, sound.length >> 1));
  }

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { diagrams, options, problems, storeError } = analyzeFile(trial.workspace, uri, monitor);
    result.problems ??= problems.map(({ span, ...problem }) => ({ ...problem, ...trial.workspace.locate(span) }));
    if (storeError) throw storeError;
    const seen = new Set<string>();
    result.remaining = 0;
    const batch = diagrams.flatMap(({ diagram, suggestions }) => {
      // Diagrams that include the same file find the same suggestion in it.
      const own = suggestions.filter(
        ({ shown, id, span }) => shown && seen.size < seen.add(`${id} ${span.uri} ${span.start}`).size,
      );
      result.remaining += own.length;
      const choices = independentFixes(diagram.model, own, options, (choice) => !failed.has(keyOf(choice)));
      return choices.map((choice) => ({ ...choice, diagram }));
    });
    if (batch.length === 0) return;
    apply(batch);
    monitor.progress(`${countOf(result.applied, 'fix', 'fixes')} so far`);
  }
  throw new InputError(`Fixes were still turning up after ${MOST_ROUNDS} rounds. Apply some of them one by one.`, {
    uri,
  });
}
