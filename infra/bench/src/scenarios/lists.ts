import { strict as assert } from 'node:assert';
import type { Account } from '../account.js';
import { copyFindings } from '../copy-findings.js';
import { writeScannerFile } from '../scanner-files.js';
import { type Scenario, SERVICES_ALONE } from '../scenario.js';
import { median, timed } from '../timing.js';

const FINDINGS_PER_TARGET = 10_000;
const TARGETS = 100;
const TRIAGED = 100;

/** For each page, at least so many reads, and then as many as fit the time. */
const [MIN_READS, READING_MS] = [3, 1500];

export const lists: Scenario = {
  upArguments: SERVICES_ALONE,
  async *measure(installation) {
    const account = await installation.newAccount();
    const targetId = await account.newTarget();
    const file = await writeScannerFile(installation.folder, 'Nuclei', FINDINGS_PER_TARGET);
    const { scan } = await account.importFile(targetId, file);
    const { findings } = await account.api.findings.list({ severity: ['low'], limit: TRIAGED });
    await account.api.findings.updateMany({
      findingIds: findings.map(({ id }) => id),
      userStatus: 'accepted_risk',
    });

    const pages = [
      `/scans/${scan.id}/findings`,
      `/scans/${scan.id}/findings?severity=high&userStatus=open`,
      '/findings',
      '/findings?severity=critical,high&userStatus=open',
      '/findings?userStatus=accepted_risk',
      '/findings?presence=verified_fixed',
      '/findings?overdue=true',
      `/findings?targetId=${targetId}&severity=medium`,
      '/findings?q=page-7n',
    ];
    const database = await installation.database('findings');
    async function timePages(): Promise<number[]> {
      // What autovacuum does within a minute or so.
      await database.query('VACUUM ANALYZE');
      await installation.untilQuiet();
      const latencies = [];
      for (const page of pages) latencies.push(await medianLatency(account, `/v1${page}`));
      return latencies;
    }

    // The first time only warms the code up.
    await timePages();
    const few = await timePages();
    for (let count = 1; count < TARGETS; count++)
      await copyFindings(database, scan.id, await account.newTarget());
    assert.equal((await account.api.findings.list()).total, TARGETS * FINDINGS_PER_TARGET);
    const many = await timePages();

    for (const [index, page] of pages.entries()) {
      yield {
        name: `At 1,000,000: ${page.replace(/[\da-f-]{36}/, ':id')}`,
        value: many[index] ?? NaN,
        unit: 'ms',
        baseline: { name: 'at 10,000', value: few[index] ?? NaN },
        target: { atMost: 2 },
      };
    }
  },
};

async function medianLatency(account: Account, path: string): Promise<number> {
  const [latencies, until] = [[] as number[], performance.now() + READING_MS];
  while (latencies.length < MIN_READS || performance.now() < until)
    latencies.push(await timed(() => account.read(path)));
  return median(latencies);
}
