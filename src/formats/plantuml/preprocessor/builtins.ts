import { integerOf, isRecord, isTrue, MacroError, parseJson, propertyOf, textOf, type Value } from './values';

type Builtin = (...values: (Value | undefined)[]) => Value;

/** How PlantUML keeps a line break within one line of a diagram. */
const SOFT_BREAK = '\\n';

function sizeOf(value: Value | undefined): number {
  if (isRecord(value)) return Object.keys(value).length;
  return typeof value === 'string' || Array.isArray(value) ? value.length : 0;
}

function keysOf(value: Value | undefined): string[] {
  if (Array.isArray(value)) return value.filter(isRecord).flatMap(Object.keys);
  return isRecord(value) ? Object.keys(value) : [];
}

function jsonType(value: Value | undefined): string {
  return Array.isArray(value) ? 'array' : typeof value;
}

function withEntry(json: Value | undefined, key: Value | undefined, value: Value | undefined): Value {
  if (Array.isArray(json)) return [...json, key ?? null];
  if (!isRecord(json)) throw new MacroError('This function takes a JSON object or array.');
  return isRecord(key) ? { ...json, ...key } : { ...json, [textOf(key)]: value ?? null };
}

function withoutEntry(json: Value | undefined, key: Value | undefined): Value {
  if (Array.isArray(json)) return json.toSpliced(integerOf(key), 1);
  return Object.fromEntries(Object.entries(json ?? {}).filter(([name]) => name !== textOf(key)));
}

function splitAtAny(text: string, separators: string): string[] {
  const pattern = new RegExp(`[${separators.replace(/[\\\]^-]/g, '\\$&')}]`);
  return text.split(pattern).filter(Boolean);
}

const all = (values: (Value | undefined)[]): boolean => values.every(isTrue);
const any = (values: (Value | undefined)[]): boolean => values.some(isTrue);
const one = (values: (Value | undefined)[]): boolean => values.filter(isTrue).length === 1;

/** Colours, dates and the machine's surroundings don't shape a model, and results must not depend on them. */
const IMMATERIAL: Record<string, Value> = {
  darken: '#000000',
  lighten: '#FFFFFF',
  hsl_color: '#000000',
  reverse_color: '#000000',
  reverse_hsluv_color: '#000000',
  is_dark: 0,
  is_light: 1,
  date: 'date',
  filedate: 'date',
  now: 0,
  random: 0,
  getenv: '',
  dirpath: '.',
  feature: 1,
  version: '1.2026.5',
  get_current_theme: {},
  get_all_theme: [],
  get_all_stdlib: [],
  get_stdlib: {},
  xargs: '',
};

/** The `%` functions that depend on their arguments alone. */
export const BUILTINS = new Map<string, Builtin>(
  Object.entries<Builtin>({
    ...Object.fromEntries(Object.entries(IMMATERIAL).map(([name, value]) => [name, () => value])),
    true: () => 1,
    false: () => 0,
    not: (value) => Number(!isTrue(value)),
    and: (...values) => Number(all(values)),
    or: (...values) => Number(any(values)),
    xor: (...values) => Number(one(values)),
    nand: (...values) => Number(!all(values)),
    nor: (...values) => Number(!any(values)),
    nxor: (...values) => Number(!one(values)),
    boolval: (value) => Number(/^(true|1)$/i.test(textOf(value))),
    intval: integerOf,
    string: textOf,
    mod: (a, b) => integerOf(integerOf(a) % integerOf(b)),
    dec2hex: (value) => integerOf(value).toString(16),
    hex2dec: (value) => parseInt(textOf(value), 16) || 0,
    chr: (code) => String.fromCodePoint(Math.min(Math.abs(integerOf(code)), 0x10ffff)),
    ord: (text) => textOf(text).codePointAt(0) ?? 0,
    upper: (text) => textOf(text).toUpperCase(),
    lower: (text) => textOf(text).toLowerCase(),
    strlen: (text) => textOf(text).length,
    strpos: (text, part) => textOf(text).indexOf(textOf(part)),
    substr: (text, from, length) =>
      textOf(text).slice(integerOf(from), length === undefined ? undefined : integerOf(from) + integerOf(length)),
    splitstr: (text, separators) => splitAtAny(textOf(text), textOf(separators)),
    size: sizeOf,
    newline: () => SOFT_BREAK,
    n: () => SOFT_BREAK,
    left_align: () => SOFT_BREAK,
    right_align: () => SOFT_BREAK,
    breakline: () => '\n',
    tab: () => '\t',
    backslash: () => '\\',
    dollar: () => '$',
    percent: () => '%',
    str2json: (text) => parseJson(textOf(text)) ?? '',
    get_json_keys: keysOf,
    get_json_type: jsonType,
    json_key_exists: (json, key) => Number(propertyOf(json ?? null, textOf(key)) !== undefined),
    json_add: withEntry,
    json_set: withEntry,
    json_merge: (a, b) => (Array.isArray(a) ? a.concat(b ?? []) : withEntry(a, b, undefined)),
    json_remove: withoutEntry,
  }).map(([name, builtin]) => [`%${name}`, builtin]),
);
