/** Makes text safe inside HTML or XML, also as an attribute in double quotes. */
export const escapeMarkup = (text: string): string => text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
