import { messageOf } from '@sortie/domain';
import type { RunnerContext } from '../jobs/job-context.js';
import { type ActiveJob, resumeJob } from '../jobs/run-job.js';
import type { Spool } from '../spool/spool.js';

/** Runs before the server is contacted, so that an orphan does not go on scanning while the server is down. */
export async function removeOrphans(spool: Spool, { engines, log }: RunnerContext): Promise<void> {
  for (const name of await engines.removeOrphans(spool.isAlive)) {
    log.warn({ container: name }, 'Removed a container that an earlier runner had left');
  }
}

/** Starts to deliver the results that an earlier runner had spooled. */
export async function* resumeLeftovers(spool: Spool, runner: RunnerContext): AsyncGenerator<ActiveJob> {
  const { adopted, forOtherServers } = await spool.adoptLeftovers();
  if (forOtherServers > 0) {
    runner.log.warn(
      { jobs: forOtherServers },
      'The spool holds results for another SVC_URL, which are kept for 3 days',
    );
  }

  for (const leftover of adopted) {
    const record = await leftover.reopen().catch((error: unknown) => {
      runner.log.error({ reason: messageOf(error) }, 'Dropped a damaged job from the spool');
    });
    if (record) yield resumeJob(record, leftover, runner);
    else await leftover.discard();
  }
}
