import { hasEnded, type ScanDetail } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import type { Client } from '@sortie/sdk';
import { withRetries } from '../api/with-retries.js';
import type { Progress } from '../output/progress.js';
import { ScanWatch } from './scan-watch.js';

// Polling, for when the stream does not get through. It is quick at first, for short scans,
// and then slow enough for three jobs to share a key's 120 requests a minute.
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
  let streamedPercent = 0;
  const showRunning = () => progress.show('Running', Math.max(scan.progress, streamedPercent));
  const watch = new ScanWatch(client, started, {
    onFinding: (finding) => progress.found(finding),
    onPercent(percent) {
      streamedPercent = percent;
      if (scan.status === 'running') showRunning();
    },
  });

  try {
    for (let poll = 0; !hasEnded(scan.status); poll++) {
      if (scan.status === 'running') showRunning();
      else if (scan.waitingFor)
        progress.show(`Waiting its turn behind scan ${scan.waitingFor.scanId}, of the same origin`);
      else if (scan.status !== 'queued') progress.show(ACTIVITIES[scan.status]);
      else if (watch.isLive || poll % POLLS_PER_READINESS_CHECK === 0)
        progress.show(await whyQueued(client, scan, signal));

      await watch.untilNews(Math.min(FIRST_POLL_SECONDS * SLOWDOWN ** poll, LAST_POLL_SECONDS), signal);
      ({ scan } = await withRetries(() => client.scans.get({ id: started.id }, { signal }), signal));
      yield scan;
    }
  } finally {
    watch.stop();
  }
}

async function whyQueued(
  client: Client,
  { targetId, queuePosition }: ScanDetail,
  signal: AbortSignal,
): Promise<string> {
  const readiness = await client.runners.readiness({ targetId }, { signal }).catch(() => undefined);
  // Only the first sentence: the second advises queueing, which the CLI has done.
  const [cause] = readiness?.blocker?.message.split('. ') ?? [];
  const queued =
    queuePosition && queuePosition > 1 ? `Queued behind ${counted(queuePosition - 1, 'scan')}` : 'Queued';
  return cause ? `${queued}: ${cause}` : queued;
}
