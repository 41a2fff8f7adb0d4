/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

export interface UrlReads {
  /** The parameters that scripts asked for, by where they looked. */
  query: string[];
  fragment: string[];
  /** A script threw or did not load, and the page may not have got as far as it would have. */
  hasFailed: boolean;
}

/** What became of a marker in the document as it stands. */
export interface Traces {
  url: string;
  /** Where the document came from, after any redirects and before any routing. */
  loadedFrom: string;
  hasFailed: boolean;
  /** The element that has an attribute named as a handler for the marker's event, which never fires. */
  withHandler: string | undefined;
  /** The element that leads to a `javascript:` URL with the marker. */
  withScriptUrl: string | undefined;
  /** It became an element, from which a filter took the handler. */
  isFiltered: boolean;
  /** It starts a URL that the page leads to. */
  choosesUrl: boolean;
  /** It is where only an end tag leads back to markup. */
  isEnclosed: boolean;
  isShown: boolean;
}

declare global {
  interface Window {
    sortieUrlReads: UrlReads;
  }
}

/** Runs before the page's own scripts. Only the fragment has a parameter named `sentinel`. */
export function watchUrlReads(sentinel: string): void {
  const MAX_NAMES = 10;
  const reads: UrlReads = { query: [], fragment: [], hasFailed: false };
  Object.defineProperty(window, 'sortieUrlReads', { value: reads });
  for (const type of ['error', 'unhandledrejection']) addEventListener(type, () => (reads.hasFailed = true));
  // The error of a script that does not load does not bubble.
  addEventListener('error', ({ target }) => (reads.hasFailed ||= target instanceof HTMLScriptElement), true);

  const query = new URLSearchParams(location.search).toString();
  URLSearchParams.prototype.get = new Proxy(Reflect.get(URLSearchParams.prototype, 'get'), {
    apply(get, self: URLSearchParams, parameters: unknown[]): unknown {
      const name = String(parameters[0]);
      const names = self.has(sentinel) ? reads.fragment : self.toString() === query ? reads.query : [];
      if (names.length < MAX_NAMES && !names.includes(name)) names.push(name);
      return Reflect.apply(get, self, parameters);
    },
  });
}

/** Reads the live document, since markup that is written out and parsed again may come to differ from it. */
export function findTraces(marker: string): Traces {
  const ENCLOSING = /^(textarea|title|style|script|noscript|select)$/;
  const DESTINATIONS = {
    'a, area': 'href',
    'iframe, frame': 'src',
    form: 'action',
    'button, input': 'formaction',
  };

  const elementsIn = (root: ParentNode): Element[] =>
    [...root.querySelectorAll('*')].flatMap((one) => [
      one,
      ...(one.shadowRoot ? elementsIn(one.shadowRoot) : []),
    ]);
  const elements = elementsIn(document);
  const leadingTo = (start: string) =>
    elements.find((element) =>
      Object.entries(DESTINATIONS).some(
        ([selector, attribute]) =>
          element.matches(selector) &&
          // A sandbox may keep a frame from running it.
          !element.hasAttribute('sandbox') &&
          element.getAttribute(attribute)?.trim().startsWith(start),
      ),
    );
  const isInComment = (element: Element) =>
    [...element.childNodes].some((node) => node instanceof Comment && node.data.includes(marker));

  return {
    url: location.href,
    loadedFrom: performance.getEntriesByType('navigation')[0]?.name ?? location.href,
    hasFailed: window.sortieUrlReads.hasFailed,
    withHandler: elements.find((one) =>
      one.getAttributeNames().some((name) => name.startsWith(`on${marker}`)),
    )?.localName,
    withScriptUrl: leadingTo(`javascript://${marker}`)?.localName,
    isFiltered: elements.some(({ localName }) => localName === marker),
    choosesUrl: leadingTo(marker) !== undefined,
    isEnclosed: elements.some(
      (one) => (ENCLOSING.test(one.localName) && one.innerHTML.includes(marker)) || isInComment(one),
    ),
    isShown: document.documentElement.outerHTML.includes(marker),
  };
}
