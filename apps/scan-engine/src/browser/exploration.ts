import { MAX_BODY_BYTES } from '@sortie/engine-kit';
import { ANY_TEXT, SAMPLE_OF_TYPE } from '../crawl/form-submission.js';
import { shapeOf } from '../crawl/frontier.js';
import { mayHoldCommand } from '../state-changing.js';
import { Agenda, type Entry, type Step } from './agenda.js';
import { destinationOf, treatmentOf, type Treatment } from './controls.js';
import { press } from './in-page/press.js';
import { type Control, readScreen, type Screen } from './in-page/screen.js';
import type { OpenPage } from './open-page.js';
import type { Exchange } from './traffic.js';
import { isClientRoute, shapeOfView } from './view-urls.js';

/** What a pass has learnt from its presses so far. */
export interface Experience {
  presses: number;
  idlePages: Map<string, number>;
  /** The shapes of the requests and routes that it has seen. */
  shapes: Set<string>;
}

export interface Surroundings {
  /** Hears of each screen's markup before anything on it is pressed. */
  onScreen: (url: URL, html: string) => void;
  /** Whether a link may be followed. */
  allows: (url: URL) => boolean;
  /** Whether the budget and the time allow one more press, after so many in the pass. */
  mayPress: (presses: number) => boolean;
}

/** Presses the controls of one view. What it has found stays valid if the page is lost on the way. */
export class Exploration {
  /** The routes within the page's script that links name or presses led to. */
  readonly routes = new Map<string, URL>();
  readonly exchanges: (Exchange & { labels: string[] })[] = [];
  /** Controls were left for want of budget or time. */
  isPartial = false;
  readonly #agenda: Agenda;

  constructor(
    private readonly open: OpenPage,
    readonly experience: Experience,
    private readonly surroundings: Surroundings,
  ) {
    this.#agenda = new Agenda(experience.idlePages);
  }

  async run(url: URL): Promise<void> {
    const first = await this.#look();
    this.#collect();
    this.#see(first);
    // The app may have moved on by itself, as from `/` to `/#/home`.
    const home = new URL(first.url);

    for (let step = this.#agenda.next(); step; step = this.#agenda.next()) {
      this.isPartial = !this.surroundings.mayPress(this.experience.presses);
      if (this.isPartial) return;
      const now = await this.#press(step, home);
      if (now && shapeOfView(now) !== shapeOfView(home) && !(await this.#return(url, home))) return;
    }
  }

  /** Gives the URL that it led to, unless nothing happened. */
  async #press({ entry, index }: Step, home: URL): Promise<URL | undefined> {
    const { open } = this;
    const { page, traffic } = open;
    if (entry.treatment === 'hold') traffic.phase = 'hold';
    const hasActed = await open.step(() =>
      page.evaluate(press, index, Object.fromEntries(SAMPLE_OF_TYPE), ANY_TEXT),
    );
    if (!hasActed) {
      this.#agenda.pressed(entry, 'passed');
      return undefined;
    }
    this.experience.presses++;
    if (entry.control.isSearch) await open.step(() => page.keyboard.press('Enter'));
    await open.settle();

    const screen = await this.#look();
    const now = new URL(screen.url);
    const hasLeft = shapeOfView(now) !== shapeOfView(home);
    const hasRequested = this.#collect(entry);
    const hasShown = hasLeft ? this.#leftFor(now, screen, entry) : this.#see(screen, entry);
    const isFind = hasRequested || (hasLeft && hasShown);
    this.#agenda.pressed(entry, isFind ? 'find' : hasShown ? 'controls' : 'nothing');
    return now;
  }

  /** The controls there are left for that route's own turn. */
  #leftFor(route: URL, screen: Screen, { treatment }: Entry): boolean {
    // Opening that route might finish what was held back.
    if (treatment === 'hold' && mayHoldCommand(route.pathname + route.search + route.hash)) return false;
    this.#show(screen);
    return this.#addRoute(route);
  }

  async #return(url: URL, home: URL): Promise<boolean> {
    const { open } = this;
    const isHome = (screen: Screen) => shapeOfView(new URL(screen.url)) === shapeOfView(home);
    let screen: Screen | undefined;
    // A page whose requests are held could not draw itself again.
    if (open.traffic.phase !== 'hold') {
      await open.step(() => open.page.evaluate(() => history.back()));
      await open.settle();
      screen = await this.#look().catch(() => undefined);
    }
    if (!screen || !isHome(screen)) screen = (await open.load(url)) ? await this.#look() : undefined;
    this.#collect();
    if (!screen || !isHome(screen)) return false;
    this.#see(screen);
    return true;
  }

  #look(): Promise<Screen> {
    return this.open.step(() => this.open.page.evaluate(readScreen, MAX_BODY_BYTES));
  }

  /** Says whether the screen has new controls. */
  #see(screen: Screen, opener?: Entry): boolean {
    this.#show(screen);
    for (const control of screen.controls) {
      const destination = destinationOf(control);
      if (destination && isClientRoute(destination) && treatmentOf(control) === 'press')
        this.#addRoute(destination);
    }
    return this.#agenda.see(screen.controls, (control) => this.#treatmentOf(control), opener);
  }

  #show({ url, html }: Screen): void {
    if (html !== undefined) this.surroundings.onScreen(new URL(url), html);
  }

  /** A link is pressed only to learn whether the page's script takes it. */
  #treatmentOf(control: Control): Treatment {
    const destination = destinationOf(control);
    const isPointless = destination && (isClientRoute(destination) || !this.surroundings.allows(destination));
    return isPointless ? 'avoid' : treatmentOf(control);
  }

  #addRoute(route: URL): boolean {
    const shape = shapeOfView(route);
    if (!this.routes.has(shape)) this.routes.set(shape, route);
    return this.#isNew(shape);
  }

  /** Says whether any request was new. */
  #collect(cause?: Entry): boolean {
    const labels: string[] = [];
    for (let entry = cause; entry; entry = entry.opener) labels.push(...entry.control.labels);
    const exchanges = this.open.traffic.take();
    this.exchanges.push(...exchanges.map((exchange) => ({ ...exchange, labels })));
    return (
      exchanges.filter(({ request }) => this.#isNew(`${request.method} ${shapeOf(request.url)}`)).length > 0
    );
  }

  #isNew(shape: string): boolean {
    const { shapes } = this.experience;
    const isNew = !shapes.has(shape);
    shapes.add(shape);
    return isNew;
  }
}
