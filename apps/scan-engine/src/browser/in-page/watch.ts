/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

// The functions in this folder are sent to the page as text, so each uses nothing from outside itself.

export interface Watch {
  /** The elements that a script listens to for clicks. */
  listened: WeakSet<EventTarget>;
  /** Those that `readScreen` last described. */
  controls: Element[];
  /** The links and fields that `readScreen` has reported. */
  reported: Set<string>;
  /** Resolves once the page's short timers have run and its elements stay as they are, or it seems never to rest. */
  rest: () => Promise<void>;
}

declare global {
  interface Window {
    sortieWatch: Watch;
  }
}

/** Runs before the page's own scripts. */
export function installWatch(): void {
  /** Covers the usual delay of a search box or an animation. */
  const LONGEST_TIMER_MS = 500;
  /** A timer that keeps setting itself is a clock. */
  const MAX_TIMER_DEPTH = 3;
  const STILL_MS = 25;
  const MAX_WAIT_MS = 1200;
  const MAX_WAIT_IF_RESTLESS_MS = 150;

  const listened = new WeakSet<EventTarget>();
  EventTarget.prototype.addEventListener = new Proxy(Reflect.get(EventTarget.prototype, 'addEventListener'), {
    apply(listen, target: unknown, parameters: unknown[]): unknown {
      const isPress = /^(click|mouse(down|up)|pointer(down|up))$/.test(String(parameters[0]));
      if (isPress && target instanceof Element) listened.add(target);
      return Reflect.apply(listen, target, parameters);
    },
  });

  const later = window.setTimeout.bind(window);
  const timers = new Set<unknown>();
  let depth = 0;
  window.setTimeout = new Proxy(window.setTimeout, {
    apply(set, self, [callback, delay, ...rest]: unknown[]): unknown {
      if (typeof callback !== 'function') return Reflect.apply(set, self, [callback, delay]);
      const ownDepth = depth + 1;
      const run = () => {
        timers.delete(id);
        depth = ownDepth;
        try {
          Reflect.apply(callback, window, rest);
        } finally {
          depth = 0;
        }
      };
      const id = later(run, Number(delay ?? 0));
      if (Number(delay ?? 0) <= LONGEST_TIMER_MS && ownDepth <= MAX_TIMER_DEPTH) timers.add(id);
      return id;
    },
  });
  window.clearTimeout = new Proxy(window.clearTimeout, {
    apply(clear, self, parameters: unknown[]): unknown {
      timers.delete(parameters[0]);
      return Reflect.apply(clear, self, parameters);
    },
  });

  let changes = 0;
  new MutationObserver(() => changes++).observe(document, { childList: true, subtree: true });

  let timesRestless = 0;
  async function rest(): Promise<void> {
    const endsAt = performance.now() + (timesRestless < 2 ? MAX_WAIT_MS : MAX_WAIT_IF_RESTLESS_MS);
    while (performance.now() < endsAt) {
      const before = timers.size === 0 ? changes : undefined;
      await new Promise((resolve) => later(resolve, STILL_MS));
      if (changes === before && timers.size === 0 && document.readyState !== 'loading') return;
    }
    timesRestless++;
  }

  Object.defineProperty(window, 'sortieWatch', {
    value: { listened, controls: [], reported: new Set(), rest } satisfies Watch,
  });
}
