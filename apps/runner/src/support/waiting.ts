/** Calls the listener on abort, even on one that is already past. Returns the way to stop listening. */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  if (signal.aborted) listener();
  else signal.addEventListener('abort', listener, { once: true });
  return () => signal.removeEventListener('abort', listener);
}

/** Stops waiting for work that cannot itself be cancelled. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stopListening = onAbort(signal, () => reject(signal.reason as Error));
    work.then(resolve, reject).finally(stopListening);
  });
}

/** A condition variable: lets one loop wait, without polling, for state that another changes. */
export class StateChanges {
  readonly #waiters = new Set<() => void>();

  notify(): void {
    for (const recheck of this.#waiters) recheck();
  }

  /** Resolves when the condition holds, the time is up or the signal aborts, whichever is first. */
  until(condition: () => boolean, limits: { timeoutMs?: number; signal?: AbortSignal } = {}): Promise<void> {
    const { timeoutMs, signal } = limits;
    if (condition() || signal?.aborted) return Promise.resolve();

    return new Promise((resolve) => {
      const finish = () => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', finish);
        this.#waiters.delete(recheck);
        resolve();
      };
      const recheck = () => {
        if (condition()) finish();
      };
      const timer = timeoutMs === undefined ? undefined : setTimeout(finish, Math.max(0, timeoutMs));
      signal?.addEventListener('abort', finish);
      this.#waiters.add(recheck);
    });
  }
}
