import type { Services } from './services';

/** The model that a file stands for: itself, or if it is only a fragment, the first model that includes it. */
export function modelOf({ models }: Services, file: string): string {
  if (models.has(file)) return file;
  const including = [...models.values()].filter(({ files }) => files.includes(file));
  return including.map(({ uri }) => uri).sort()[0] ?? file;
}
