import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { measure, type Version } from '../../factorize/metrics';
import { readModelFile } from '../../formats';
import type { AnalysisOptions } from '../../options/analysis';
import { InputError } from '../../support/input-error';
import type { Monitor } from '../../support/monitor';
import { fileUri, isOnDisk } from '../disk';
import { Includes } from '../includes';
import { readModels } from '../models';
import type { Workspace } from '../workspace';
import { PastWorkspace } from './past-workspace';
import { Repository } from './repository';

export const DEFAULT_VERSIONS = 200;
const VERSIONS_KEPT = 5000;

interface Versions {
  /** Oldest first. */
  versions: Version[];
  /** Whether older ones were left out. */
  truncated: boolean;
}

/** By commit and by all that steers the measuring. */
const measured = new LRUCache<string, Partial<Version>>({ max: VERSIONS_KEPT });

function measureFile(workspace: Workspace, uri: string, options: AnalysisOptions, monitor: Monitor): Partial<Version> {
  try {
    const { diagrams, problems } = readModelFile(workspace.read(uri), new Includes(workspace, uri));
    const error = problems.find(({ severity }) => severity === 'error')?.message;
    if (!diagrams.length) return { problem: error ?? 'This version has no class diagram.' };
    const models = diagrams.map(({ model }) => model);
    const metrics = measure(models, options, monitor);
    const cut = metrics.stepsToFixpoint === null ? 'The concepts outgrew their budget before the fixpoint.' : undefined;
    return { ...metrics, problem: error ?? cut };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

/** Nothing for a commit that deletes the file. */
function measurePast(
  past: PastWorkspace,
  uri: string,
  options: AnalysisOptions,
  monitor: Monitor,
): Partial<Version> | undefined {
  const key = JSON.stringify([past.hash, uri, options, past.rootOf(uri), past.settingsOf(uri)]);
  const known = measured.get(key);
  if (known || !past.bytesOf(uri)) return known;
  const metrics = measureFile(past, uri, options, monitor);
  if (!past.hasUsedThePresent) measured.set(key, metrics);
  return metrics;
}

/** git may change line ends on checkout, which is no change of the model. */
const isSameText = (a: string, b: string): boolean => a.replaceAll('\r', '') === b.replaceAll('\r', '');

/** The metrics of the latest commits that changed a model, and of its uncommitted text if that differs. */
export function measureVersions(
  workspace: Workspace,
  uri: string,
  options: AnalysisOptions,
  monitor: Monitor,
  most = DEFAULT_VERSIONS,
): Versions {
  if (!workspace.setup.trusted) throw new InputError('The history runs git, so it is off in an untrusted workspace.');
  if (!isOnDisk(uri)) throw new InputError('The history needs a file in a git repository on disk.');
  // Refuses what is no model at all before any version is read.
  readModels(workspace, uri);
  const repository = new Repository(uri);
  const commits = repository.commits(most + 1);
  if (!commits.length) throw new InputError('The file has no history: it has not been committed yet.', { uri });

  const quiet = { checkpoint: () => monitor.checkpoint(), progress: () => undefined };
  const chosen = commits.slice(0, most).reverse();
  const versions: Version[] = [];
  for (const [at, { hash, date, subject, path }] of chosen.entries()) {
    monitor.checkpoint();
    monitor.progress(`Measuring version ${at + 1} of ${chosen.length}`, at / chosen.length);
    const past = new PastWorkspace(workspace.setup, repository, hash);
    const metrics = measurePast(past, fileUri(join(repository.root, path)), options, quiet);
    if (metrics) versions.push({ commit: hash, date, subject, ...metrics });
  }
  const latest = repository.bytesAt(commits[0]!.hash, commits[0]!.path);
  if (!latest || !isSameText(latest.toString(), workspace.read(uri).text)) {
    const metrics = measureFile(workspace, uri, options, quiet);
    versions.push({ commit: null, date: null, subject: 'Uncommitted changes', ...metrics });
  }
  return { versions, truncated: commits.length > most };
}
