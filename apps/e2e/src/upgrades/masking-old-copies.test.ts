import { expect, test } from '@jest/globals';
import { expectRefusal } from '@sortie/harness/client';
import { forOwnTarget, weakness } from '@sortie/harness/compliance';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { bytesOf, reportsOf } from '@sortie/harness/reports';
import { tablesHolding } from '../support/secret-search.js';

const platform = usePlatform({}, { also: ['reporting', 'compliance'] });
const own = useOneTarget(platform);
const reports = reportsOf(own);
const comply = forOwnTarget(own, 'compliance');

const SECRET = 's3ss10nxa6b5c4d';
const LOOKALIKE = 'https://app.example/cart?s=4n0th3rv4lu3';

test('a secret that only evidence gave away leaves the old copies of titles and URLs, and nothing else changes', async () => {
  const leak = (title, affectedUrl) =>
    weakness(title, 79, 'high', {
      ruleId: title.slice(0, 5),
      affectedUrl,
      evidence: `Cookie: sid=${SECRET}`,
    });
  const results = [
    leak('Query', `https://app.example/cart?s=${SECRET}`),
    leak(`Title with "${SECRET}"`, 'https://app.example/'),
    leak(SECRET, 'https://app.example/'),
    leak('First segment', `https://app.example/${SECRET}/view`),
    leak('Cut short', `https://app.example/long?s=${SECRET}&q=${'x'.repeat(400)}`),
    weakness('Title with "nothing"', 79, 'high', { affectedUrl: LOOKALIKE }),
  ];
  await own.scan(results);
  // An accepted risk has only a row in a report, and no write-up with its evidence.
  const findingIds = (await own.account.targetFindings(own.target.id)).map(({ id }) => id);
  await own.account.api.findings.updateMany({ findingIds, userStatus: 'accepted_risk' });
  await own.scan(results);
  const exports = [];
  for (const format of ['csv', 'json', 'json'])
    exports.push(await comply.createExport({ format, frameworkId: 'owasp-top10' }));
  const download = async ({ exportId }) =>
    String(await bytesOf(await own.account.api.compliance.downloadExport({ exportId })));
  const pdf = exports.pop();
  async function everything() {
    const texts = await Promise.all(exports.map(download));
    for (const { nodeKey } of await reports.list()) {
      const { title, markdownContent, snapshots } = await reports.get(nodeKey);
      texts.push(nodeKey, title, markdownContent, ...snapshots.map((snapshot) => snapshot.markdownContent));
    }
    // What followed the secret in a copy that was cut goes with it.
    return texts.map((text) => text?.replace(/(long\?s=\[redacted\])(&q=x+)?…?/g, '$1')).sort();
  }
  const masked = await everything();
  await platform.untilQuiet();

  // As the release stored them. A PDF's content is never read, so none need be printed.
  const unmasked = (column) => `regexp_replace(${column}, '(?<!sid=)\\[redacted\\]', '${SECRET}', 'g')`;
  const unmaskText = `title = ${unmasked('title')}, document = ${unmasked('document::text')}::jsonb, markdown = ${unmasked('markdown')}`;
  await platform.sql(
    'reporting',
    `UPDATE snapshots SET ${unmaskText}; UPDATE reports SET ${unmaskText}, node_key = ${unmasked('node_key')}`,
  );
  await platform.sql(
    'compliance',
    `UPDATE findings SET title = ${unmasked('title')}, location = ${unmasked('location')};
     UPDATE exports SET content = convert_to(${unmasked(`convert_from(content, 'UTF8')`)}, 'UTF8');
     UPDATE exports SET format = 'pdf' WHERE id = '${pdf.exportId}'`,
  );
  expect((await tablesHolding(platform, [SECRET])).sort()).toEqual([
    ...['compliance.exports', 'compliance.findings', 'reporting.reports', 'reporting.snapshots'],
  ]);
  for (const service of ['reporting', 'compliance'])
    await platform.sql(service, 'UPDATE targets SET has_old_copies = true');

  await platform.stopService('findings');
  for (const read of [reports.list(), download(exports[0])].map((reply) =>
    expectRefusal(reply, 503, 'service_unavailable'),
  ))
    await read;
  await platform.startService('findings');

  expect(await everything()).toEqual(masked);
  expect(masked.join()).toContain(LOOKALIKE);
  await expectRefusal(download(pdf), 409, 'export_failed');
  expect(await tablesHolding(platform, [SECRET])).toEqual([]);
});
