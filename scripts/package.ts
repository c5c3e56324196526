import { name, version } from '../package.json';
import { packageExtension } from './vsix';

await packageExtension(`${name}-${version}.vsix`);
