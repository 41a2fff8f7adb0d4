import { setTimeout as sleep } from 'node:timers/promises';
import { Fleet } from '../fleet.js';
import { type Scenario, SERVICES_ALONE } from '../scenario.js';
import { percentile, times } from '../timing.js';

const RUNNERS = 1000;
const [WARM_UP_SCANS, SCANS] = [50, 150];
/** Lets the last scan settle, and its runner wait again. */
const PAUSE_MS = 150;

export const claims: Scenario = {
  upArguments: SERVICES_ALONE,
  async *measure(installation) {
    const account = await installation.newAccount();
    const targetId = await account.newTarget();
    const fleet = new Fleet(account);

    async function timeClaim(): Promise<number> {
      const began = performance.now();
      const [{ claimedAt, finished }] = await Promise.all([
        fleet.nextClaim(),
        account.api.scans.create({ targetId }),
      ]);
      await finished;
      await sleep(PAUSE_MS);
      return claimedAt - began;
    }
    async function p95With(runners: number): Promise<number> {
      await fleet.growTo(runners);
      await times(WARM_UP_SCANS, timeClaim);
      return percentile(await times(SCANS, timeClaim), 95);
    }

    try {
      const alone = await p95With(1);
      yield {
        name: 'Create to claimed with 1,000 runners waiting, p95',
        value: await p95With(RUNNERS),
        unit: 'ms',
        baseline: { name: 'one runner', value: alone },
        target: { atMost: 2 },
      };
    } finally {
      fleet.stop();
    }
  },
};
