import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { InputError } from '../support/input-error';
import { refusingDeepNesting } from './unreadable';

/** A name without its namespace prefix. */
export const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export const childElements = (element: XmlElement): XmlElement[] =>
  element.children.filter((child) => child instanceof XmlElement);

/** What `read` makes of the root element, whose descendants know their offsets. Bad XML is an `InputError`. */
export function readXml<T>(text: string, uri: string | undefined, read: (root: XmlElement) => T): T {
  try {
    return refusingDeepNesting(uri, () => read(parseXml(text, { includeOffsets: true }).root!));
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(' (line ')[0];
    throw new InputError(`The file is not well-formed XML: ${cause}.`, { uri, line: error.line });
  }
}
