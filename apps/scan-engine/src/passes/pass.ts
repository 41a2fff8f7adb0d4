import { inconclusiveEvents } from '@sortie/engine-kit';
import { fullScan, warningsOfFullScan } from '../full-scan.js';
import { retest } from '../retest.js';
import type { ScanContext, Warnings } from '../scan-context.js';

/** One look at the target, anonymously or as a signed-in user. However it ends, it emits what it covered and could not judge. */
export async function runPass(context: ScanContext, prepare?: () => Promise<void>): Promise<void> {
  const { job, emit, client, progress, recogniser, results, revisits, routes, isLoginProven } = context;
  try {
    await prepare?.();
    await (job.isRetest ? retest : fullScan)(context);
  } catch (error) {
    if (!isAbort(error)) throw error;
    await progress.warn('time_limit_reached', 'The scan ran out of time before every check had run.');
  } finally {
    client.close();
    await context.browser.close();
    await routes.close();
    const coverage =
      (isLoginProven?.() ?? true) ? results.coverage({ isAppSeen: !recogniser.current.doubt }) : [];
    for (const event of [...coverage, ...inconclusiveEvents(revisits.inconclusives)]) await emit(event);
  }
}

/** What limits the results of a pass, even of one that was cut short. */
export function warningsOf(context: ScanContext): Warnings {
  const { job, browser, knownLocations, recogniser } = context;
  if (job.isRetest)
    return { ...browser.warnings, app_not_seen: knownLocations.length > 0 && recogniser.warning };
  return { ...warningsOfFullScan(context), ...browser.warnings, app_not_seen: recogniser.warning };
}

const isAbort = (error: unknown): boolean =>
  error instanceof Error && (error.name === 'AbortError' || error.name === 'TimeoutError');
