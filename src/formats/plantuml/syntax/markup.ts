const TAG =
  /<\/?(?:[biusw]|del|strike|plain|sub|sup|text|(?:color|size|font|back|img|[usw])[: =][^<>]*|color|size|font|back)>|<[&$][^<>]*>/g;
const EMPHASIS = /\*\*(?=\S)([^*]+)\*\*|""([^"]+)""|(?<!:)\/\/([^/]+)\/\//g;
const CODE_POINT = /<U\+((?:10|[\dA-Fa-f])?[\dA-Fa-f]{4})>/g;

/** What PlantUML acts on in any text: line breaks, escapes, functions, comments, links, tags and doubled marks. */
const ACTIVE =
  /[\p{Cc}\p{Zl}\p{Zp}\\%~«]|\/(?=')|\[(?=\[)|&(?=#)|([-*_/"])(?=\1)|<(?=[<&$#:/]|U\+|(?:[biusw]|del|strike|plain|su[bp]|text|color|size|font|back|img|qrcode|math|latex|code)\b)/giu;

export type Escape = (text: string) => string;

/** Text without the tags and marks that only style it. Double underscores stay: they are part of many names. */
export function plainText(text: string): string {
  if (!/[<*"/]/.test(text)) return text;
  // Twice, as one emphasis may hold another.
  return text.replace(TAG, '').replace(EMPHASIS, '$1$2$3').replace(EMPHASIS, '$1$2$3');
}

/** Makes PlantUML show a text as it is, in a place where the characters that `special` matches mean something too. */
export function escapeText(text: string, special = /(?!)/): string {
  return text.replace(
    new RegExp(`${ACTIVE.source}|${special.source}`, ACTIVE.flags),
    (character) => `<U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}>`,
  );
}

/** Leaves nothing that any reader could take for syntax or for a keyword. */
export const escapeAll: Escape = (text) => escapeText(text, /^.|[^\p{L}\p{N}]/gu);

const unescapeText = (text: string): string =>
  text.includes('<U+') ? text.replace(CODE_POINT, (_, code: string) => String.fromCodePoint(parseInt(code, 16))) : text;

/** Undoes `escapeText` on each text that an element has. */
export function unescapeFields<T extends object>(element: T): T {
  const unescaped = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(unescaped);
    return typeof value === 'string'
      ? unescapeText(value)
      : value && typeof value === 'object'
        ? unescapeFields(value)
        : value;
  };
  return Object.fromEntries(Object.entries(element).map(([key, value]) => [key, unescaped(value)])) as T;
}
