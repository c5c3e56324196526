/** A string is always text, never markup. `false`, `null` and `undefined` are left out. */
export type Child = Node | string | number | false | null | undefined | readonly Child[];

type Listeners = { [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void };

/** Attributes by name, and listeners such as `onclick`. The page's policy forbids `style`: set `element.style`. */
export type Attributes = Listeners & { style?: never; [name: string]: unknown };

function nodesOf(children: readonly Child[]): (Node | string)[] {
  return children.flatMap((child) => {
    if (child === false || child === null || child === undefined) return [];
    if (typeof child === 'string' || child instanceof Node) return [child];
    return typeof child === 'number' ? [String(child)] : nodesOf(child);
  });
}

/** Replaces an element's children. */
export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren();
  for (const node of nodesOf(children)) parent.append(node);
  return parent;
}

/** A boolean switches an attribute on or off, but for `aria-*`, where it is spelled out. */
export function build<Built extends Element>(element: Built, attributes: Attributes, children: Child[]): Built {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value as EventListener);
    else if (typeof value === 'boolean' && !name.startsWith('aria-')) element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  return fill(element, children);
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** One of VS Code's codicons, by name. */
export const icon = (name: string): HTMLElement =>
  html('span', { class: `codicon codicon-${name}`, 'aria-hidden': true });
