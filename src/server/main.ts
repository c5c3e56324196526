import { createConnection } from 'vscode-languageserver/node';
import { serve } from './server';

// The channel closes however the editor ends, also when it is killed.
process.on('disconnect', () => process.exit());
serve(createConnection());
