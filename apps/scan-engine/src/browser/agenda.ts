import { keyOfControl, type Treatment } from './controls.js';
import type { Control } from './in-page/screen.js';

/** After so many presses in a row that showed nothing new, the rest of a list is left. */
const MAX_IDLE_OF_KIND = 5;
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
   * Menus are finished before the page round them. Those that may act come last, so that nothing which they send
   * late can pass for the doing of another.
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

  pressed(entry: Entry, { showedNews }: { showedNews: boolean }): void {
    if (!this.#waiting.delete(entry)) return;
    const { key, control } = entry;
    if (control.href === undefined)
      this.#idleOfKind.set(control.kind, showedNews ? 0 : (this.#idleOfKind.get(control.kind) ?? 0) + 1);
    const isSameEverywhere = control.isNavigation || key.startsWith('http');
    const idle = isSameEverywhere ? MAX_IDLE_PAGES : (this.idlePages.get(key) ?? 0) + Number(!showedNews);
    this.idlePages.set(key, idle);
  }

  #isWorthIt({ control }: Entry): boolean {
    return (this.#idleOfKind.get(control.kind) ?? 0) < MAX_IDLE_OF_KIND;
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
