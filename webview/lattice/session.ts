import type { Drawing, Look, Scope } from '../../src/protocol/lattice';
import type { Camera } from './canvas/viewport';

/** All that the view needs to show a file again exactly as the user left it. */
export interface Session {
  fileName: string;
  /** Only what the user chose, so that the rest follows the file and the settings. */
  scope: Scope;
  look: Look;
  drawing?: Drawing;
  selected?: string;
  camera?: Camera;
}

export const DEFAULT_LOOK: Look = { form: 'lattice', direction: 'down', minStability: 0 };

/** The form and direction are habits, which carry over to the next file. */
export function newSession(uri: string, fileName: string, { form, direction } = DEFAULT_LOOK): Session {
  return { fileName, scope: { uri }, look: { ...DEFAULT_LOOK, form, direction } };
}
