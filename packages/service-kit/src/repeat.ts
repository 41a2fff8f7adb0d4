import type { Runtime } from './runtime.js';
import { Bell } from './timing.js';

/**
 * Runs `work` now and then after each pause, never twice at once, until shutdown.
 * Ringing the returned bell cuts a pause short.
 */
export function repeat(
  { log, shutdown }: Pick<Runtime, 'log' | 'shutdown'>,
  name: string,
  pauseSeconds: number,
  work: (stopping: AbortSignal) => Promise<void>,
): Bell {
  const bell = new Bell();
  const stopping = new AbortController();

  const loop = async () => {
    let wasFailing = false;
    while (!stopping.signal.aborted) {
      try {
        await work(stopping.signal);
        wasFailing = false;
      } catch (error) {
        // Once for each outage, rather than once for each attempt.
        if (!wasFailing) log.warn({ err: error }, `${name} failed, and will keep trying`);
        wasFailing = true;
      }
      await bell.wait(pauseSeconds, stopping.signal);
    }
  };
  const finished = loop();

  shutdown.add(name, () => {
    stopping.abort();
    return finished;
  });
  return bell;
}
