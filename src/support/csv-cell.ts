import { csvFormatValue } from 'd3-dsv';

/** Text as a CSV cell that no spreadsheet takes for a formula. */
export const textCell = (text: string): string => csvFormatValue(/^\s*[-=+@]|^[\t\r]/.test(text) ? `'${text}` : text);
