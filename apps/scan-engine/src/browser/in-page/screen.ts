/** Something that a user could click, or a search box. */
export interface Control {
  isSearch: boolean;
  /** What it says, and what the controls round it say, since they get the click too. */
  labels: string[];
  /** The names that the app's code has for it and its icons. */
  hints: string;
  /** Shared by the items of one list or menu. */
  kind: string;
  attributes: Record<string, string>;
  /** Where a link leads. */
  href: string | undefined;
  /** As the page declares it. Empty if it does not. */
  language: string;
  isNavigation: boolean;
  isInAlertDialog: boolean;
  /** Its form, or else its parent, has a search box. */
  isBesideSearch: boolean;
  isInPasswordForm: boolean;
}

export interface Screen {
  /** Without a fragment that only scrolls. */
  url: string;
  /** Left out if it has no link or field that an earlier screen of the document lacked. */
  html: string | undefined;
  controls: Control[];
}

/** What the page shows now, open shadow trees included. */
export function readScreen(maxHtmlLength: number): Screen {
  const MAX_ELEMENTS = 20_000;
  const MAX_CONTROLS = 500;
  /** A larger element that listens for clicks does so for those within it. */
  const MAX_ELEMENTS_IN_CONTROL = 25;
  const MAX_TEXT_LENGTH = 200;
  const PRESSABLE =
    'a[href], area[href], button, summary, input:is([type=button], [type=submit], [type=image]), [role=button], [role=tab], [role=link], [role^=menuitem], [role=treeitem]';
  const NOT_PRESSED =
    'html, body, form, label, input, select, option, textarea, [role=switch], [role=checkbox], [contenteditable]';
  /** These are followed without a click, so even from a menu that is closed. */
  const HASH_LINK = 'a[href*="#/"], a[href*="#!"]';
  const NAVIGATION = 'nav, header, footer, [role=navigation], [role=banner], [role=menubar]';
  const { listened, reported } = window.sortieWatch;

  const elements: Element[] = [];
  const shadowRoots: ShadowRoot[] = [];
  const collect = (root: ParentNode) => {
    for (const element of root.querySelectorAll('*')) {
      if (elements.push(element) > MAX_ELEMENTS) return;
      if (!element.shadowRoot) continue;
      shadowRoots.push(element.shadowRoot);
      collect(element.shadowRoot);
    }
  };
  collect(document);

  const valuesOf = (element: Element, names: string[]) =>
    names.flatMap((name) => element.getAttribute(name)?.slice(0, MAX_TEXT_LENGTH) ?? []);
  const partsOf = (element: Element) =>
    [element, ...element.querySelectorAll('*')].slice(0, MAX_ELEMENTS_IN_CONTROL);
  const pointsAt = (element: Element | null) =>
    element !== null && getComputedStyle(element).cursor === 'pointer';

  const isSearch = (element: Element) =>
    element instanceof HTMLInputElement &&
    /^(search|text)$/.test(element.type) &&
    !element.readOnly &&
    (element.closest('search, [role=search]') !== null ||
      valuesOf(element, ['type', 'role', 'name', 'id', 'placeholder', 'aria-label']).some((value) =>
        /^q$|search|filter|query|find/i.test(value),
      ));

  const isPressable = (element: Element) => {
    if (element.matches(PRESSABLE)) return true;
    if (element.matches(NOT_PRESSED)) return false;
    const hasHandler = listened.has(element) || (element instanceof HTMLElement && element.onclick !== null);
    const invites = hasHandler || (pointsAt(element) && !pointsAt(element.parentElement));
    return invites && element.querySelectorAll('*').length < MAX_ELEMENTS_IN_CONTROL;
  };

  const labelsOf = (element: Element) =>
    [
      element instanceof HTMLElement ? element.innerText : element.textContent,
      ...(element instanceof HTMLInputElement && !isSearch(element) ? [element.value] : []),
      ...partsOf(element).flatMap((part) => [
        part.childElementCount === 0 ? part.textContent : '',
        ...valuesOf(part, ['aria-label', 'title', 'alt']),
      ]),
    ].map((label) => label.trim().slice(0, MAX_TEXT_LENGTH));

  function describe(element: Element): Control {
    const form = element.closest('form');
    const outer = element.parentElement?.closest(PRESSABLE);
    // Enter presses a form's first button.
    const byEnter =
      isSearch(element) && form?.querySelector('button:not([type=button], [type=reset]), [type=submit]');
    const pressed = [element, outer, byEnter].filter((each) => each instanceof Element);
    const link = element.closest('a[href], area[href]');
    const classOf = (each: Element | null) => each?.classList[0] ?? '';
    return {
      isSearch: isSearch(element),
      labels: [...new Set(pressed.flatMap(labelsOf))].filter(Boolean),
      hints: pressed
        .flatMap(partsOf)
        .flatMap((part) =>
          valuesOf(part, ['id', 'class', 'name', 'data-testid', 'data-action', 'data-icon', 'onclick']),
        )
        .join(' '),
      kind: `${element.localName}.${classOf(element)} in ${element.parentElement?.localName}.${classOf(element.parentElement)}`,
      attributes: Object.fromEntries(
        Array.from((link ?? element).attributes, ({ name, value }) => [
          name,
          value.slice(0, MAX_TEXT_LENGTH),
        ]),
      ),
      href: link ? URL.parse(link.getAttribute('href') ?? '', document.baseURI)?.href : undefined,
      language: element.closest('[lang]')?.getAttribute('lang') ?? document.documentElement.lang,
      isInAlertDialog: element.closest('[role=alertdialog]') !== null,
      isBesideSearch: [...((form ?? element.parentElement)?.querySelectorAll('input') ?? [])].some(isSearch),
      isNavigation: element.closest(NAVIGATION) !== null,
      isInPasswordForm: !link && Boolean(form?.querySelector('input[type=password]')),
    };
  }

  const controls = elements
    .filter((element) => element.matches(HASH_LINK) || element.checkVisibility({ visibilityProperty: true }))
    .filter((element) => !element.matches(':disabled'))
    .filter((element) => isSearch(element) || isPressable(element))
    .slice(0, MAX_CONTROLS);
  window.sortieWatch.controls = controls;

  const { size } = reported;
  reported.add(location.href);
  for (const element of elements) {
    if (element.matches('[href], [src], [action], form [name]'))
      reported.add(valuesOf(element, ['href', 'src', 'action', 'name']).join(' '));
  }

  const isScroll = location.hash === '' || document.getElementById(location.hash.slice(1)) !== null;
  return {
    url: isScroll ? location.href.replace(/#.*/, '') : location.href,
    html:
      reported.size > size
        ? document.documentElement.getHTML({ shadowRoots }).slice(0, maxHtmlLength)
        : undefined,
    controls: controls.map(describe),
  };
}
