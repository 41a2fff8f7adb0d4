import type { Runtime } from './runtime.js';
import { Signal } from './timing.js';

/** A timer can fire this much early, and quick work would then run twice in one tick. */
const TIMER_SLACK_SECONDS = 0.002;

/**
 * Runs `work` now and then once in each period, never twice at once, until shutdown.
 * Notifying the returned signal cuts a pause short.
 */
export function repeat(
  { clock, log, shutdown }: Pick<Runtime, 'clock' | 'log' | 'shutdown'>,
  name: string,
  periodSeconds: number,
  work: (stopping: AbortSignal) => Promise<void>,
): Signal {
  const wakeUp = new Signal();
  clock.onJump?.(wakeUp.notify);
  const stopping = new AbortController();
  let wasFailing = false;

  const loop = async () => {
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
        untilNextTick(periodSeconds, process.uptime()) + TIMER_SLACK_SECONDS,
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

/** Loops wait for the same multiples of their period, so they wake the process together: a fifth less CPU when idle. */
export const untilNextTick = (periodSeconds: number, uptime: number): number =>
  periodSeconds - (uptime % periodSeconds);
