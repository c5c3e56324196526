import type { XmlElement } from '@rgrove/parse-xml';
import { type Element, qualifiedName } from '../../model/class-model';
import { fileName } from '../../support/file-name';
import type { SourceFile } from '../format';
import { childElements, localName } from '../xml';

export const childrenOf = (element: XmlElement, name: string): XmlElement[] =>
  childElements(element).filter((child) => child.name === name);

/** `EClass`, `EReference` and so on. */
export function metaclassOf({ attributes }: XmlElement): string {
  return localName(attributes['xsi:type'] ?? attributes['xmi:type'] ?? '');
}

export interface Target {
  name: string;
  /** Absent for what another file declares. */
  element?: XmlElement;
}

/** An Ecore file as XML, with its references resolved. */
export class EcoreDocument {
  /** In file order, each with the path of its subpackages. */
  readonly classifiers: { element: XmlElement; path: string }[] = [];
  readonly packages: XmlElement[];
  private readonly byFragment = new Map<string, XmlElement>();
  private readonly ownNames: Set<string | undefined>;

  constructor(
    private readonly file: SourceFile,
    root: XmlElement,
  ) {
    const tops = localName(root.name) === 'XMI' ? childElements(root) : [root];
    this.packages = tops.filter((top) => localName(top.name) === 'EPackage');
    this.ownNames = new Set(['', fileName(file.uri)]);
    for (const [index, top] of this.packages.entries()) {
      this.ownNames.add(top.attributes.nsURI);
      const prefixes = index ? [`/${index}`] : ['/', '/0'];
      this.index(top, prefixes, this.packages.length > 1 ? (top.attributes.name ?? '') : '');
    }
  }

  /** What a field refers to: written as an attribute of space-separated URIs, or as child elements with `href`. */
  targets(element: XmlElement, field: string): Target[] {
    const links = childrenOf(element, field).flatMap(({ attributes }) => attributes.href ?? []);
    return [...(element.attributes[field]?.split(/\s+/) ?? []), ...links]
      .filter((word) => word && !/^\w+:E\w+$/.test(word))
      .map((reference) => {
        const mark = reference.indexOf('#');
        const fragment = reference.slice(mark + 1);
        const found = this.ownNames.has(reference.slice(0, Math.max(mark, 0)))
          ? this.byFragment.get(fragment)
          : undefined;
        return { name: found?.attributes.name ?? fragment.split('/').at(-1)!, element: found };
      });
  }

  placeOf({ start, end, attributes: { name = '' } }: XmlElement): Element {
    const { uri, text } = this.file;
    const opening = /\sname\s*=\s*["']/.exec(text.slice(start, text.indexOf('>', start)));
    const nameStart = opening ? start + opening.index + opening[0].length : start;
    return { span: { uri, start, end }, nameSpan: { uri, start: nameStart, end: nameStart + name.length } };
  }

  /** A fragment steps down by name, as in `//shop/Order`, or by position, as in `//@eClassifiers.0`. */
  private index(element: XmlElement, fragments: string[], path: string): void {
    for (const fragment of [...fragments, element.attributes['xmi:id']]) {
      if (fragment && !this.byFragment.has(fragment)) this.byFragment.set(fragment, element);
    }
    for (const field of ['eClassifiers', 'eSubpackages', 'eStructuralFeatures', 'eTypeParameters']) {
      for (const [position, child] of childrenOf(element, field).entries()) {
        const { name = '' } = child.attributes;
        if (field === 'eClassifiers') this.classifiers.push({ element: child, path });
        const below = fragments.map((above) => `${above}/${above.includes('@') ? `@${field}.${position}` : name}`);
        if (this.packages.includes(element)) below.push(...fragments.map((above) => `${above}/@${field}.${position}`));
        this.index(child, below, field === 'eSubpackages' ? qualifiedName(path, name) : path);
      }
    }
  }
}
