import type { Parameterization, Version } from '../factorize/metrics';
import { defineRequest } from './request';
import { defineEvent } from './webview';

export type { Parameterization, Version };

export interface History {
  parameterization: Parameterization;
  /** Oldest first. */
  versions: Version[];
  /** Whether older versions were left out. */
  truncated: boolean;
}

/** Without a parameterization, the settings give it. */
export const measureHistory = defineRequest<{ uri: string; parameterization?: Parameterization }, History>(
  'history',
  'measure',
);

/** With the model's URI. */
export const showHistoryEvent = defineEvent<string>('show');
