import { destinationOf, keyOfControl, type Treatment } from './controls.js';
import type { Control } from './in-page/screen.js';

/** After so many presses in a row that showed nothing new, the rest of a list is left. */
const MAX_IDLE_OF_KIND = 5;
/** After so many that led to no new request or route, the rest of the view is left. */
const MAX_WITHOUT_FIND = 25;
/** A control that showed nothing new on so many pages is left on the others. */
const MAX_IDLE_PAGES = 2;
/** How many presses it may take to bring one control back. */
const MAX_DETOURS = 3;

export interface Entry {
  key: string;
  control: Control;
  treatment: Treatment;
  /** The one whose press made it appear. */
  opener: Entry | undefined;
  depth: number;
  detours: number;
}

/** What was new after a press. `passed`: it is an ordinary link or form, and took no time. */
export type News = 'find' | 'controls' | 'nothing' | 'passed';

export interface Step {
  entry: Entry;
  /** Among the controls of the screen. */
  index: number;
}

/** Which controls of one view are still to be pressed, and in what order. */
export class Agenda {
  readonly #known = new Set<string>();
  readonly #waiting = new Set<Entry>();
  readonly #idleOfKind = new Map<string, number>();
  readonly #withoutFind: Record<Treatment, number> = { press: 0, hold: 0, avoid: 0 };
  #onScreen = new Map<string, number>();

  /** @param idlePages For each control, on how many pages it has shown nothing new. It outlasts the view. */
  constructor(private readonly idlePages: Map<string, number>) {}

  /** Takes the controls that are on the screen now, and says whether any is new. */
  see(controls: Control[], treatmentOf: (control: Control) => Treatment, opener?: Entry): boolean {
    const { size } = this.#waiting;
    this.#onScreen = new Map();
    for (const [index, control] of controls.entries()) {
      const key = keyOfControl(control);
      const own = treatmentOf(control);
      if (own === 'avoid' || this.#onScreen.has(key)) continue;
      this.#onScreen.set(key, index);
      if (this.#known.has(key) || (this.idlePages.get(key) ?? 0) >= MAX_IDLE_PAGES) continue;
      this.#known.add(key);
      // The "OK" of a dialog does what the button that opened it says.
      const treatment = opener?.treatment === 'hold' ? 'hold' : own;
      this.#waiting.add({ key, control, treatment, opener, depth: (opener?.depth ?? 0) + 1, detours: 0 });
    }
    return this.#waiting.size > size;
  }

  /**
   * Menus are finished before the page round them. Those that may act come last, since a request that they send
   * late would otherwise be let through with a later press.
   */
  next(): Step | undefined {
    for (const treatment of ['press', 'hold']) {
      const entries = [...this.#waiting].filter(
        (entry) => entry.treatment === treatment && this.#isWorthIt(entry),
      );
      const [shown] = entries.filter(({ key }) => this.#onScreen.has(key)).sort((a, b) => b.depth - a.depth);
      const step = shown ? this.#stepTo(shown) : this.#detourTo(entries);
      if (step) return step;
      for (const entry of entries) this.#waiting.delete(entry);
    }
    return undefined;
  }

  pressed(entry: Entry, news: News): void {
    const { key, control, treatment } = entry;
    if (news !== 'passed')
      this.#withoutFind[treatment] = news === 'find' ? 0 : this.#withoutFind[treatment] + 1;
    if (!this.#waiting.delete(entry)) return;

    const isLink = destinationOf(control) !== undefined;
    if (!isLink && news !== 'passed')
      this.#idleOfKind.set(
        control.kind,
        news === 'nothing' ? (this.#idleOfKind.get(control.kind) ?? 0) + 1 : 0,
      );
    const idle = (this.idlePages.get(key) ?? 0) + Number(news !== 'find');
    this.idlePages.set(key, isLink || control.isNavigation ? MAX_IDLE_PAGES : idle);
  }

  #isWorthIt({ control, treatment }: Entry): boolean {
    const isOfIdleKind = (this.#idleOfKind.get(control.kind) ?? 0) >= MAX_IDLE_OF_KIND;
    const isExhausted = this.#withoutFind[treatment] >= MAX_WITHOUT_FIND;
    const mayLeadOn = control.isNavigation || control.attributes.role === 'tab';
    return destinationOf(control) !== undefined || (!isOfIdleKind && (mayLeadOn || !isExhausted));
  }

  /** Opens again the menu that one of these is in. */
  #detourTo(entries: Entry[]): Step | undefined {
    for (const entry of entries) {
      let { opener } = entry;
      while (opener && !this.#onScreen.has(opener.key)) ({ opener } = opener);
      if (opener && entry.detours++ < MAX_DETOURS) return this.#stepTo(opener);
    }
    return undefined;
  }

  #stepTo(entry: Entry): Step | undefined {
    const index = this.#onScreen.get(entry.key);
    return index === undefined ? undefined : { entry, index };
  }
}
