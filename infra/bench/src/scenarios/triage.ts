import { strict as assert } from 'node:assert';
import { writeScannerFile } from '../scanner-files.js';
import { type Scenario, SERVICES_ALONE } from '../scenario.js';
import { medianOfRounds, timed, times } from '../timing.js';

const [FEW, MANY] = [1000, 100_000];
const [WARM_UP_ROUNDS, ROUNDS] = [5, 31];

export const triage: Scenario = {
  upArguments: SERVICES_ALONE,
  async *measure(installation) {
    const account = await installation.newAccount();
    const { findings, compliance, reports } = account.api;

    /** Each call of `accept` takes another finding, and ends when the posture counts it. */
    async function targetWith(count: number) {
      const targetId = await account.newTarget();
      await account.importFile(targetId, await writeScannerFile(installation.folder, 'Nuclei', count));
      await installation.untilQuiet();
      const open = (await findings.list({ targetId, severity: ['low'], limit: 100 })).findings;
      let accepted = 0;
      async function accept() {
        await findings.update({ targetId, id: open[accepted++]?.id ?? '', userStatus: 'accepted_risk' });
        assert.equal((await compliance.getPosture({ targetId })).acceptedRisks.low, accepted);
      }
      return { targetId, accept };
    }

    const [small, large] = [await targetWith(FEW), await targetWith(MANY)];
    const round = async () => ({ few: await timed(small.accept), many: await timed(large.accept) });
    await times(WARM_UP_ROUNDS, round);
    const { few, many } = await medianOfRounds(ROUNDS, round);
    yield {
      name: 'At 100,000: a triage, until the posture shows it',
      value: many,
      unit: 'ms',
      baseline: { name: 'at 1,000', value: few },
      target: { atMost: 2 },
    };

    for (const [size, { targetId }] of [
      ['1,000', small],
      ['100,000', large],
    ] as const) {
      const value = await timed(() => reports.list({ targetId }));
      yield { name: `At ${size}: the first read of its reports after that`, value, unit: 'ms' };
    }
  },
};
