import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '@sortie/domain';
import { isTransient } from '@sortie/sdk';
import { note } from '../output/terminal.js';

/** Long enough for a restart or a deployment of the server. */
const PATIENCE_SECONDS = 120;
const RETRY_SECONDS = 2;

/** Repeats a call through a short outage, so that one lost request does not waste a scan. */
export async function patiently<Result>(call: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
  const deadline = performance.now() + PATIENCE_SECONDS * 1000;
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (!isTransient(error) || performance.now() > deadline) throw error;
      if (attempt === 1) note(`${messageOf(error)} Trying for up to ${PATIENCE_SECONDS} seconds.`);
      await delay(RETRY_SECONDS * 1000, undefined, { signal }).catch(() => signal?.throwIfAborted());
    }
  }
}
