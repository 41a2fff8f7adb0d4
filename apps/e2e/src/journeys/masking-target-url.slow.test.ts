import { expect, test } from '@jest/globals';
import { found } from '@sortie/harness/factories';
import { useNotifications } from '@sortie/harness/notifications';
import { useOneTarget } from '@sortie/harness/one-target';
import { bytesOf, reportsOf } from '@sortie/harness/reports';
import { tablesHolding } from '../support/secret-search.js';

const KEY = 'k3y9f8e7d6c5b4a3';
const scanUrl = `https://app.example/?api_key=${KEY}`;

const { platform, add, untilSent } = useNotifications(undefined, ['compliance', 'reporting']);
const own = useOneTarget(platform, { scanUrl });

test("a key in a target's URL is in nothing that is sent or exported, and the target keeps it", async () => {
  const { account, target } = own;
  const { api } = account;
  const hook = await add.webhook(account, { enabledEvents: ['scan.completed', 'finding.new'] });
  const farEnds = [hook, await add.chat(account), await add.tracker(account)];
  const { scanId } = await own.scan([found('A', { severity: 'critical', affectedUrl: scanUrl })]);
  await untilSent(account);

  const textOf = async (download) => String(await bytesOf(await download));
  const { exportId } = await api.compliance.createExport({ targetId: target.id, format: 'json' });
  const texts = [
    ...farEnds.map(({ requests }) => JSON.stringify(requests)),
    await textOf(api.exports.ofScan({ scanId, format: 'sarif' })),
    await textOf(api.exports.ofTarget({ targetId: target.id, format: 'json' })),
    await textOf(api.compliance.downloadExport({ exportId })),
    await reportsOf(own).text(),
  ];
  for (const text of texts) {
    expect(text).toContain('redacted');
    expect(text).not.toContain(KEY);
  }
  // PDFs are printed from what these two hold.
  expect((await tablesHolding(platform, [KEY])).join()).not.toMatch(/compliance|reporting/);
  expect((await api.targets.get({ id: target.id })).target.scanUrl).toBe(scanUrl);
});
