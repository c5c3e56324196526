/** Signs that mean nothing but a cross, unlike `1` or `yes`, which may also be values. */
export const CROSS_SIGN = /^[x×✓✔]\uFE0F?$/i;

const YES = ['x', '×', '✓', '✔', '✔\uFE0F', '1', '1.0', '1,0', 'true', 'yes', 'y', 'wahr', 'vrai', 'ja', 'oui'];
const NO = ['', '.', '-', '–', '0', '0.0', '0,0', 'false', 'no', 'n', 'falsch', 'faux', 'nein', 'non'];
const MARKS = new Map([...YES.map((sign) => [sign, true] as const), ...NO.map((sign) => [sign, false] as const)]);

/** Whether a trimmed cell of a cross table is a cross; nothing if it is neither that nor a blank. */
export const markOf = (cell: string): boolean | undefined => MARKS.get(cell) ?? MARKS.get(cell.toLowerCase());
