import type { Handler } from '../worker/handler';

interface Feature {
  /** Features on one lane share a worker and its caches. Nothing slow may stand in the way of the hints. */
  lane: 'hints' | 'views' | 'batch';
  load(): Promise<{ handlers: Handler[] }>;
}

const FEATURES = new Map<string, Feature>([
  ['hints', { lane: 'hints', load: () => import('./hints') }],
  ['editing', { lane: 'hints', load: () => import('./editing') }],
  ['suggestions', { lane: 'hints', load: () => import('./suggestions') }],
  ['lattice', { lane: 'views', load: () => import('./lattice') }],
  ['neighbors', { lane: 'views', load: () => import('./neighbors') }],
  ['stability', { lane: 'views', load: () => import('./stability') }],
  ['fix-all', { lane: 'batch', load: () => import('./fix-all') }],
  ['history', { lane: 'batch', load: () => import('./history') }],
  ['trace', { lane: 'batch', load: () => import('./trace') }],
]);

/** The feature that answers `classlift/<feature>/<name>`. */
export const featureOf = (method: string): Feature | undefined =>
  FEATURES.get(/^classlift\/(.*?)\//.exec(method)?.[1] ?? '');
