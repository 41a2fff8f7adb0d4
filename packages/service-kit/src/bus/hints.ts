import type { SqlTransaction } from '../database/pool.js';
import { Signal } from '../timing.js';
import type { Bus } from './bus.js';

/** A hint is an empty broadcast that wakes whoever waits for a change. It may be lost, so they also poll. */
export function sendHint({ nats, isConnected }: Bus, subject: string): void {
  if (isConnected()) nats.publish(subject);
}

export const HINT_CHANNEL = 'hints';

/** For a change that is still in its transaction. PostgreSQL hands the hint to the relay at commit. */
export async function sendHintAtCommit(tx: SqlTransaction, subject: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_notify(${HINT_CHANNEL}, ${subject})`;
}

/** Returns a function that stops listening. */
export function onHint({ nats }: Bus, subject: string, listener: () => void): () => void {
  const subscription = nats.subscribe(subject, { callback: listener });
  return () => subscription.unsubscribe();
}

interface Wait {
  subject: string;
  seconds: number;
  signal?: AbortSignal;
}

/** How often to poll, in case a hint was lost. */
export const RECHECK_SECONDS = 5;

/** Calls `check` at once and after each hint, until it gives something or the time is up. */
export async function waitForHint<Result>(
  bus: Bus,
  { subject, seconds, signal }: Wait,
  check: () => Promise<Result | null>,
): Promise<Result | null> {
  const wakeUp = new Signal();
  // Subscribed before the first check, so that no hint can fall between the two.
  const stopListening = onHint(bus, subject, wakeUp.notify);
  const deadline = performance.now() + seconds * 1000;
  try {
    for (;;) {
      const result = await check();
      const secondsLeft = (deadline - performance.now()) / 1000;
      if (result !== null || secondsLeft <= 0) return result;
      await wakeUp.wait(Math.min(secondsLeft, RECHECK_SECONDS), signal);
      if (signal?.aborted) return null;
    }
  } finally {
    stopListening();
  }
}
