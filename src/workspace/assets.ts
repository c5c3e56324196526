import { fileURLToPath } from 'node:url';

/** This module runs from `dist/` once bundled, and from its own folder under test. */
const DIST = new URL(import.meta.url.endsWith('.ts') ? '../../dist/' : './', import.meta.url);

/** The path of a file that the build wrote into `dist/`. */
export const assetPath = (name: string): string => fileURLToPath(new URL(name, DIST));
