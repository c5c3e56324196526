import { readFileSync } from 'node:fs';
import { Nouns } from '../factorize/naming/nouns';
import { assetPath } from './assets';

let nouns: Nouns | undefined;

export const loadNouns = (): Nouns => (nouns ??= new Nouns(readFileSync(assetPath('nouns.txt'), 'latin1')));
