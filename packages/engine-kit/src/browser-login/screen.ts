/// <reference lib="dom" />
import type { Credentials } from '@sortie/contracts';
import { matchesHostPattern, visibilityOfHost } from '@sortie/domain';
import type { ElementHandle, Frame, KeyInput, Page } from 'puppeteer-core';
import type { GuardedTab } from '../browser/index.js';
import { LoginError } from '../login/visit.js';
import { framesOf, type View, viewOf } from './controls.js';
import { controlCalled, offersSignOut } from './forms.js';

const LOOK_EVERY_MS = 100;
/** What has not appeared after so long without any request is not coming. */
const QUIET_MS = 4000;
/** For a page that is never quiet. */
const MAX_WAIT_MS = 45_000;
const SETTLED = { quietMs: 500, maxMs: 15_000 };

type Sites = Pick<Credentials, 'origin' | 'externalHosts'>;

/** Whether a page at this URL may be given a credential. The guard sees to its certificate. */
export function mayTypeAt(url: URL | null, { origin, externalHosts = [] }: Sites): boolean {
  if (!url || !/^https?:$/.test(url.protocol)) return false;
  if (url.origin === origin) return true;
  const isPrivate = url.protocol === 'https:' || visibilityOfHost(url.hostname) === 'localhost';
  return isPrivate && externalHosts.some((pattern) => matchesHostPattern(url, pattern));
}

/** A tab with its frames and popups, and the few things that signing in does there. */
export class Screen {
  constructor(
    readonly page: Page,
    private readonly tab: GuardedTab,
    private readonly sites: Sites,
  ) {}

  get isAtTarget(): boolean {
    return URL.parse(this.page.url())?.origin === this.sites.origin;
  }

  /** The newest popup, or else the tab's own page. */
  async front(): Promise<Page> {
    return (await this.#pages())[0] ?? this.page;
  }

  async open(url: string): Promise<void> {
    await this.page.goto(url, { waitUntil: 'domcontentloaded' }).catch((error: unknown) => {
      // The page's own script may have led elsewhere before it was loaded.
      if (!/^https?:/.test(this.page.url())) throw new LoginError('it did not load', { cause: error });
    });
  }

  async settle(): Promise<void> {
    await this.tab.idle(SETTLED);
  }

  /** What `look` first finds, or nothing once there is no more reason to wait. */
  async waitFor<Found>(
    look: () => Promise<Found | undefined>,
    quietMs = QUIET_MS,
  ): Promise<Found | undefined> {
    const start = performance.now();
    for (let quietSince = start; ;) {
      const found = await look();
      const now = performance.now();
      if (found || now - quietSince > quietMs || now - start > MAX_WAIT_MS) return found;
      if (!(await this.tab.idle({ quietMs: LOOK_EVERY_MS, maxMs: LOOK_EVERY_MS })))
        quietSince = performance.now();
    }
  }

  /** What `pick` finds in any frame at this moment. */
  find<Found>(pick: (view: View) => Found | undefined): Promise<Found | undefined> {
    return this.#inAnyFrame(async (frame) => pick(await viewOf(frame)));
  }

  /** The same, but while a popup shows a page, only there. */
  async findInFront<Found>(pick: (view: View) => Found | undefined): Promise<Found | undefined> {
    const front = (await this.#pages()).find((page) => /^https?:/.test(page.url())) ?? this.page;
    return this.#inAnyFrame(async (frame) => pick(await viewOf(frame)), [front]);
  }

  async offersSignOut(): Promise<boolean> {
    return (await this.find((view) => offersSignOut(view) || undefined)) ?? false;
  }

  /** If the login lists other hosts, gives one the time to appear in the tab, a frame or a popup. */
  async waitForOtherSite(): Promise<void> {
    const { origin, externalHosts = [] } = this.sites;
    const isOther = (frame: Frame) => /^https?:/.test(frame.url()) && new URL(frame.url()).origin !== origin;
    if (externalHosts.length > 0)
      await this.waitFor(async () => (await this.#pages()).flatMap(framesOf).find(isOther));
  }

  /** The visible element that a step names: by label, by CSS selector, and else by any text that it has. */
  async locate(wanted: string, kind: 'field' | 'any'): Promise<ElementHandle | undefined> {
    const named = await this.#inAnyFrame(async (frame) => {
      const { controls } = await viewOf(frame);
      const fields = controls.filter((control) => control.kind === 'field');
      const others = kind === 'any' ? controls.filter((control) => control.kind !== 'field') : [];
      return controlCalled(wanted, [...others, ...fields])?.element();
    });
    return (
      named ?? (await this.#select(wanted)) ?? (kind === 'any' ? this.#select(`text/${wanted}`) : undefined)
    );
  }

  /** `byKeys` suits a box for each digit. Otherwise the text goes in at once, so no part of it can land elsewhere. */
  async type(field: ElementHandle, text: string, byKeys = false): Promise<void> {
    const url = URL.parse(field.frame.url());
    if (!mayTypeAt(url, this.sites)) {
      const site = url?.host ? url.origin : 'a frame with no address';
      throw new LoginError(
        `nothing is typed into ${site}, which is neither the target nor a listed host over HTTPS`,
      );
    }
    await field.focus();
    const tag = await field.evaluate((element) => {
      if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) element.select();
      const hasFocus = (element.getRootNode() as Document | ShadowRoot).activeElement === element;
      return hasFocus ? element.localName : undefined;
    });
    if (tag !== 'input' && tag !== 'textarea' && tag !== 'select')
      throw new LoginError('that is no field to type in');

    const { keyboard } = field.frame.page();
    if (byKeys || tag === 'select') {
      await keyboard.type(text.slice(0, -1));
      // The last key may send the form, and close its popup before the key is up.
      return keyboard.type(text.slice(-1)).catch(() => undefined);
    }
    await keyboard.sendCharacter(text);
    // Some forms enable their button only when a key goes up.
    await keyboard.press('End');
  }

  async press(key: string): Promise<void> {
    await (await this.front()).keyboard.press(key as KeyInput);
  }

  /** Not with the mouse, which a cookie banner may be in the way of. */
  async activate(element: ElementHandle): Promise<void> {
    await this.waitFor(() => element.evaluate((button) => !button.matches(':disabled') || undefined));
    // Put off, since the click may end the document that has to answer.
    await element.evaluate((button) => void setTimeout(() => (button as HTMLElement).click()));
  }

  #select(selector: string): Promise<ElementHandle | undefined> {
    return this.#inAnyFrame(async (frame) => {
      for (const element of await frame.$$(selector)) if (await element.isVisible()) return element;
      return undefined;
    });
  }

  async #inAnyFrame<Found>(
    look: (frame: Frame) => Promise<Found | undefined>,
    pages?: Page[],
  ): Promise<Found | undefined> {
    for (const frame of (pages ?? (await this.#pages())).flatMap(framesOf)) {
      // It fails while the frame is navigating, and for a label that is no selector.
      const found = await look(frame).catch(() => undefined);
      if (found) return found;
    }
    return undefined;
  }

  async #pages(): Promise<Page[]> {
    const all = await this.page
      .browserContext()
      .pages()
      .catch(() => []);
    return [...all.filter((page) => page !== this.page).reverse(), this.page];
  }
}
