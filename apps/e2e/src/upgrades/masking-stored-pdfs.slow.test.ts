import { expect, test } from '@jest/globals';
import { found } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform(() => ({}), { also: ['compliance'] });

test('an upgrade withdraws only the PDFs that may hold a secret', async () => {
  const account = await platform.newAccount();
  const runner = await account.newRunner();
  const sql = (...query) => platform.sql('compliance', ...query);
  async function scan(target, ...titles) {
    platform.clock.advance(1);
    const results = titles.map((title) => found(title, { affectedUrl: target.scanUrl }));
    await account.completedJob(results, { target, runner });
    await platform.untilQuiet();
  }

  const LATER_RESULTS = { leaky: [], 'leaky-later': ['B'], 'seen-again': ['A'], rescanned: ['B'], left: [] };
  for (const [name, later] of Object.entries(LATER_RESULTS)) {
    const target = await account.newTarget({ domain: `${name}.example:8443` });
    await scan(target, 'A');
    await account.api.compliance.createExport({ targetId: target.id, format: 'json' });
    if (later.length > 0) await scan(target, ...later);
    // As the release stored it.
    if (name.startsWith('leaky'))
      await sql(
        `UPDATE findings SET location = location || '?api_key=k3y9f8e7d6c5b4a3' WHERE (target_id, title) = ($1, $2)`,
        [target.id, later[0] ?? 'A'],
      );
  }

  await platform.stopService('compliance');
  // A PDF's content is never read, so none need be printed.
  await sql(`UPDATE exports SET format = 'pdf'`);
  await sql('DELETE FROM kit.rewrites');
  await platform.startService('compliance');

  const stored = await sql('SELECT file_name, status FROM exports');
  expect(
    Object.fromEntries(stored.map((row) => [/^compliance-(.*)\.example/.exec(row.file_name)[1], row.status])),
  ).toEqual({
    leaky: 'failed',
    'leaky-later': 'ready',
    'seen-again': 'failed',
    rescanned: 'ready',
    left: 'ready',
  });
});
