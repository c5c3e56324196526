/** In a quick pick, `$(name)` would become an icon. */
export const asPlainLabel = (text: string): string => text.replaceAll('$(', '\\$(');
