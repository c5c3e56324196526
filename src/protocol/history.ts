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

export const showHistoryEvent = defineEvent<{ uri: string; name: string }>('show');
