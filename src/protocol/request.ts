/** The name of a request, with the types of what it takes and gives. Both must survive JSON. */
export interface Request<Params, Result> {
  /** `classlift/<feature>/<name>`; the feature decides which worker answers. */
  method: string;
  /** Never set: it only carries the types. */
  types?: { params: Params; result: Result };
}

export function defineRequest<Params, Result>(feature: string, name: string): Request<Params, Result> {
  return { method: `classlift/${feature}/${name}` };
}

export interface Progress {
  message: string;
  fraction?: number;
}

/** How a request's parameters travel. With a token, the server sends `PROGRESS` notifications while it works. */
export interface Envelope {
  params: unknown;
  progressToken?: number;
}

export const PROGRESS = 'classlift/progress';
export type ProgressNotice = Progress & { progressToken: number };
