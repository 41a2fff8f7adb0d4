import { strict as assert } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasEnded } from '@sortie/contracts';
import { chunksOf } from '@sortie/domain';
import { timeCopy } from '../copy-baseline.js';
import { sampleFindings } from '../sample-findings.js';
import { type Scenario, SERVICES_ALONE } from '../scenario.js';
import { medianOfRounds, timed } from '../timing.js';

const COUNT = 10_000;
const FINDINGS_PER_BATCH = 1000;
const ROUNDS = 5;

export const runner: Scenario = {
  upArguments: SERVICES_ALONE,
  async *measure(installation) {
    const account = await installation.newAccount();
    const { claimJob } = await account.newRunner();
    const results = Array.from(sampleFindings(COUNT), (finding) => ({ type: 'finding' as const, finding }));

    async function timeScan(): Promise<number> {
      // Asking for work is what keeps the runner online.
      await claimJob({ wait: 0 });
      await account.api.scans.create({ targetId: await account.newTarget() });
      const claim = await claimJob({ wait: 5 });
      assert(claim);
      const { id, scanId } = claim.job;
      const { sendEvents, finishJob } = account.runnerProtocol(claim.jobToken);

      return timed(async () => {
        let sequence = 0;
        for (const events of chunksOf(results, FINDINGS_PER_BATCH))
          await sendEvents({ id, sequence: ++sequence, events });
        let { status } = await finishJob({ id, outcome: 'completed', lastSequence: sequence });
        while (!hasEnded(status)) {
          await sleep(20);
          ({ status } = (await account.api.scans.get({ id: scanId })).scan);
        }
        assert.equal(status, 'completed');
        await account.checkReadable(scanId, COUNT);
      });
    }

    const { copy, scan } = await medianOfRounds(ROUNDS, async () => {
      await installation.untilQuiet();
      return { copy: await timeCopy(installation, COUNT), scan: await timeScan() };
    });
    yield {
      name: '10,000 from a runner, until completed',
      value: scan,
      unit: 'ms',
      baseline: { name: 'COPY', value: copy },
      target: { atMost: 8 },
    };
  },
};
