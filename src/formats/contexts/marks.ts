/** Signs that mean nothing but a cross, unlike `1` or `yes`, which may also be values. */
export const CROSS_SIGN = /^[x×✓✔]\uFE0F?$/i;

const YES = ['x', '×', '✓', '✔', '✔\uFE0F', '1', '1.0', '1,0', 'true', 'yes', 'y', 'wahr', 'vrai', 'ja', 'oui'];
const NO = ['', '.', '-', '–', '0', '0.0', '0,0', 'false', 'no', 'n', 'falsch', 'faux', 'nein', 'non'];
const MARKS = new Map([...YES.map((sign) => [sign, true] as const), ...NO.map((sign) => [sign, false] as const)]);

/** Whether a trimmed cell of a cross table is a cross; nothing if it is neither that nor a blank. */
export const markOf = (cell: string): boolean | undefined => MARKS.get(cell) ?? MARKS.get(cell.toLowerCase());

/** What spellings of one value share: `Brown` and `brown`, `2.0` and `2`. Single letters keep their case, as codes use both. */
export function valueKey(value: string): string {
  if (value.length < 2) return value;
  const word = value.normalize('NFKC').toLowerCase();
  return word.replace(/^(-?\d+)[.,]00?$/, '$1');
}
