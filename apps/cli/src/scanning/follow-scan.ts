import { setTimeout as delay } from 'node:timers/promises';
import { hasEnded, type ScanDetail } from '@sortie/contracts';
import type { Client } from '@sortie/sdk';
import { patiently } from '../api/patiently.js';
import type { Progress } from '../output/progress.js';

/** Quick at first, for short scans. Then slow enough for three jobs to share a key's 120 requests a minute. */
const FIRST_POLL_SECONDS = 0.5;
const LAST_POLL_SECONDS = 2;
const SLOWDOWN = 1.15;
const POLLS_PER_READINESS_CHECK = 5;

const ACTIVITIES = {
  pending_runner: 'Waiting for a runner to claim it',
  assigned: 'Checking the target',
  provisioning: 'Fetching the engine',
  stale: 'The runner has stopped reporting',
};

/** Gives each newer state of the scan, up to its last. It throws if the signal aborts first. */
export async function* followScan(
  client: Client,
  started: ScanDetail,
  progress: Progress,
  signal: AbortSignal,
): AsyncGenerator<ScanDetail> {
  let scan = started;
  for (let poll = 0; !hasEnded(scan.status); poll++) {
    if (scan.status === 'running') progress.show('Running', scan.progress);
    else if (scan.status !== 'queued') progress.show(ACTIVITIES[scan.status]);
    else if (poll % POLLS_PER_READINESS_CHECK === 0) progress.show(await whyQueued(client, scan, signal));

    await delay(Math.min(FIRST_POLL_SECONDS * SLOWDOWN ** poll, LAST_POLL_SECONDS) * 1000, undefined, {
      signal,
    });
    ({ scan } = await patiently(() => client.scans.get({ id: started.id }, { signal }), signal));
    yield scan;
  }
}

async function whyQueued(client: Client, { targetId }: ScanDetail, signal: AbortSignal): Promise<string> {
  const readiness = await client.runners.readiness({ targetId }, { signal }).catch(() => undefined);
  // Its second sentence advises queueing.
  const [cause] = readiness?.blocker?.message.split('. ') ?? [];
  return cause ? `Queued: ${cause}` : 'Queued';
}
