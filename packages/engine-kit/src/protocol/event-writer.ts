import type { Writable } from 'node:stream';
import type { JobEvent, SecretEvent } from '@sortie/contracts';

/** A scan's status is the runner's to report. */
export type EngineEvent = Exclude<JobEvent, { type: 'status' }> | SecretEvent;

/** Resolves once the event has been handed on, so that a slow reader slows the scan and nothing piles up. */
export type Emit = (event: EngineEvent) => Promise<void>;

/** A failed write is left to the stream's `error` listener. */
export const eventWriter =
  (output: Writable): Emit =>
  (event) =>
    new Promise((resolve) => output.write(`${JSON.stringify(event)}\n`, () => resolve()));
