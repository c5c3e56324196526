const TAG =
  /<\/?(?:[biusw]|del|strike|plain|sub|sup|text|(?:color|size|font|back|img|[usw])[: =][^<>]*|color|size|font|back)>|<[&$][^<>]*>/g;
const EMPHASIS = /\*\*(?=\S)([^*]+)\*\*|""([^"]+)""|(?<!:)\/\/([^/]+)\/\//g;
const CODE_POINT = /<U\+([\dA-Fa-f]{4,5})>/g;

/** Text without the tags and marks that only style it. Double underscores stay: they are part of many names. */
export function plainText(text: string): string {
  if (!/[<*"/]/.test(text)) return text;
  return text
    .replace(TAG, '')
    .replace(EMPHASIS, '$1$2$3')
    .replace(CODE_POINT, (_, code: string) => String.fromCodePoint(parseInt(code, 16)));
}

/** Keeps PlantUML from reading the characters that `special` matches. */
export const escapeText = (text: string, special: RegExp): string =>
  text.replace(special, (character) => `<U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}>`);
