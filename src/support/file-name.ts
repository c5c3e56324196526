/** The last part of a URI's path, as people would write it. */
export const fileName = (uri: string): string => decodeURIComponent(uri.replace(/[?#].*/, '').replace(/^.*[/:]/, ''));
