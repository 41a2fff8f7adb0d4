/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import type { ElementHandle, Frame, JSHandle, Page } from 'puppeteer-core';

/** A field, button or link, as the rules for finding a form see it. */
export interface Control {
  kind: 'field' | 'button' | 'link';
  /** An input's or button's type, or else the element's tag. */
  type: string;
  /** What a person would call it. */
  labels: string[];
  /** What the page's code calls it: its name, id and autocomplete hint. */
  names: string[];
  /** The number of its form within the frame, or -1. */
  form: number;
  /** For a field, the last heading before it and the path that its form goes to. */
  purpose: string;
  isVisible: boolean;
}

export interface FoundControl extends Control {
  element(): Promise<ElementHandle>;
}

/** What one frame shows. */
export interface View<Item extends Control = FoundControl> {
  /** Its path, title and headings. */
  topic: string;
  controls: Item[];
}

const CONTROLS = 'input, textarea, select, button, a, summary, [role=button], [role=link], [role=menuitem]';

/** Without those that the guard turned away, which have no document and would never answer. */
export const framesOf = (page: Page): Frame[] => page.frames().filter((frame) => frame.url() !== '');

export async function viewOf(frame: Frame): Promise<View> {
  const elements = await elementsIn(frame, CONTROLS);
  const { topic, controls } = await elements.evaluate(describe);
  const elementAt = (index: number) => elements.evaluateHandle((all, at) => all[at], index);
  return {
    topic,
    controls: controls.map((control, index) => ({
      ...control,
      element: async () => (await elementAt(index)) as ElementHandle,
    })),
  };
}

/** In the order of the page, with those of open shadow roots. */
export const elementsIn = (frame: Frame, selector: string): Promise<JSHandle<Element[]>> =>
  frame.evaluateHandle((wanted) => {
    const within = (root: ParentNode): Element[] =>
      [...root.querySelectorAll('*')].flatMap((element) => [
        ...(element.matches(wanted) ? [element] : []),
        ...(element.shadowRoot ? within(element.shadowRoot) : []),
      ]);
    return within(document);
  }, selector);

/** Runs in the page. */
function describe(elements: Element[]): View<Control> {
  const tidy = (texts: (string | null | undefined)[]) =>
    texts.map((text) => (text ?? '').replace(/\s+/g, ' ').trim().slice(0, 200)).filter(Boolean);
  const forms = [...new Set(elements.map((element) => element.closest('form')))];
  const headings = [...document.querySelectorAll('h1, h2, h3, legend')].filter((one) =>
    one.checkVisibility(),
  );
  const purposeOf = (field: Element) => {
    const root = field.getRootNode();
    const place = root instanceof ShadowRoot ? root.host : field;
    const heading = headings.findLast(
      (one) => one.compareDocumentPosition(place) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    const action = field.closest('form')?.getAttribute('action') ?? location.pathname + location.hash;
    return tidy([heading?.textContent ?? document.title, action.replace(/\?.*/, '')]).join(' ');
  };

  const controls = elements.map((element): Control => {
    const input = element as Partial<HTMLInputElement>;
    const type = element.matches('input, button') ? String(input.type) : element.localName;
    const isField = element.matches('input, textarea, select') && !/^(submit|button|image|reset)$/.test(type);
    const root = element.getRootNode() as Document | ShadowRoot;
    const labelIds = element.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
    const form = element.closest('form');
    const { width, height, right, bottom } = element.getBoundingClientRect();
    return {
      kind: isField ? 'field' : element.matches('a, [role=link]') ? 'link' : 'button',
      type,
      labels: tidy([
        ...[...(input.labels ?? []), ...labelIds.map((id) => root.getElementById(id))].map(
          (label) => label?.textContent,
        ),
        ...['aria-label', 'placeholder', 'title', 'alt'].map((name) => element.getAttribute(name)),
        ...(isField ? [] : [element.localName === 'input' ? input.value : element.textContent]),
      ]),
      names: tidy(['name', 'id', 'autocomplete'].map((name) => element.getAttribute(name))),
      form: form ? forms.indexOf(form) : -1,
      purpose: isField ? purposeOf(element) : '',
      // A trap for bots is often shrunk, or moved off the page.
      isVisible:
        element.checkVisibility({ visibilityProperty: true }) &&
        Math.min(width, height) > 1 &&
        Math.min(right + scrollX, bottom + scrollY) > 0,
    };
  });

  const titles = [document.title, ...headings.map(({ textContent }) => textContent)];
  return { topic: tidy([location.pathname, location.hash, ...titles]).join(' '), controls };
}
