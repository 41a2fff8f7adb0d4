import type { Runtime } from './runtime.js';
import { Signal } from './timing.js';

/** A timer can fire this much early, and quick work would then run twice on one beat. */
const TIMER_SLACK_SECONDS = 0.002;

/**
 * Runs `work` now and then once in each period, never twice at once, until shutdown.
 * Notifying the returned signal cuts a pause short.
 */
export function repeat(
  { log, shutdown }: Pick<Runtime, 'log' | 'shutdown'>,
  name: string,
  periodSeconds: number,
  work: (stopping: AbortSignal) => Promise<void>,
): Signal {
  const wakeUp = new Signal();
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
      await wakeUp.wait(
        untilNextBeat(periodSeconds, process.uptime()) + TIMER_SLACK_SECONDS,
        stopping.signal,
      );
    }
  };
  const finished = loop();

  shutdown.add(name, () => {
    stopping.abort();
    return finished;
  });
  return wakeUp;
}

/** Loops that share a beat wake the process once between them, which costs an idle one less than a waking each. */
export const untilNextBeat = (periodSeconds: number, uptime: number): number =>
  periodSeconds - (uptime % periodSeconds);
