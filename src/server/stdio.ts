import { createConnection } from 'vscode-languageserver/node';
import { serve } from './server';

export const serveStdio = (): void => serve(createConnection(process.stdin, process.stdout));
