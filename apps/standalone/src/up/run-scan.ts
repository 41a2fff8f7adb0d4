import { DEFAULT_NETWORK, hasEnded, type ScanDetail } from '@sortie/contracts';
import { type Client, isTransient } from '@sortie/sdk';
import { pause } from '@sortie/service-kit';
import { say } from './output.js';

/** Within the default limit of 120 requests a minute. */
const POLL_SECONDS = 0.6;
const PROGRESS_STEP = 25;

/** Registers the target if it is new, and follows a scan of it until that ends or the signal aborts. */
export async function runScan(
  client: Client,
  url: string,
  tags: string[],
  signal: AbortSignal,
): Promise<ScanDetail> {
  const { targets } = await client.targets.list({ scanUrl: url, limit: 100 });
  const known = targets.find(({ network }) => network === DEFAULT_NETWORK);
  const target = known ?? (await client.targets.create({ domain: url, tags })).target;

  let { scan } = await client.scans.create({ targetId: target.id, queue: true });
  say(`Scanning ${target.scanUrl}`);

  let shown: string | undefined;
  while (!hasEnded(scan.status) && !signal.aborted) {
    const line = describe(scan);
    if (line && line !== shown) say(`  ${(shown = line)}`);
    await pause(POLL_SECONDS, signal);
    scan = await refresh(client, scan);
  }

  // Left waiting, it would start by surprise at the next start. If this fails, it had just ended.
  if (!hasEnded(scan.status)) await client.scans.cancel({ id: scan.id }).catch(() => undefined);
  return scan;
}

/** A service that is restarting does not end the wait. */
const refresh = (client: Client, last: ScanDetail): Promise<ScanDetail> =>
  client.scans.get({ id: last.id }).then(
    ({ scan }) => scan,
    (error: unknown) => {
      if (!isTransient(error)) throw error;
      return last;
    },
  );

function describe({ status, progress }: ScanDetail): string | undefined {
  if (status === 'queued') return 'waiting for a free runner';
  if (status === 'stale') return 'the runner has stopped reporting';
  const done = progress - (progress % PROGRESS_STEP);
  return done > 0 && done < 100 ? `${done}%` : undefined;
}
