import { hash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { covered, found, titlesByChange } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { tablesHolding } from '../support/secret-search.js';

const platform = usePlatform();
const own = useOneTarget(platform);

const KEY = 'k3y9f8e7d6c5b4a3';
const link = (key = KEY, page = 'a') => `https://app.example/view?page=${page}&api_key=${key}`;
const shared = (signature) =>
  `https://app.example/shared/eyJhbGciOiJub25lIn0.eyJzdWIiOiJ0ZXN0In0.${signature}/view`;

test('nothing that an engine or its runner says is stored with its secrets', async () => {
  const job = await own.start();
  // While it is away, the batches stay where they can be searched.
  await platform.stopService('findings');
  await job.send([
    found(`The key ${KEY} works`, { ruleId: 'A', affectedUrl: link(), reproduction: [`curl '${link()}'`] }),
    covered('A', { urls: [link()] }),
    { type: 'message', agent: 'recon', kind: 'thought', content: `Fetching ${link()}` },
    { type: 'progress', percent: 5, agent: 'recon', agentStatus: link() },
    { type: 'warning', code: 'slow', message: `${link()} is slow.` },
    { type: 'inconclusive', findingIds: [job.id], reason: `${link()} gave a notice.` },
  ]);
  expect((await platform.dump())['scan-orchestrator.result_batches']).toContain('api_key=[redacted]');
  expect(await tablesHolding(platform, [KEY])).toEqual([]);

  await platform.startService('findings');
  await job.finish('failed', { error: `${link()} hung up.` });
  expect(await own.account.untilStatus(job.scanId, 'failed')).toMatchObject({
    error: `${link('[redacted]')} hung up.`,
    warnings: [{ code: 'slow', message: `${link('[redacted]')} is slow.` }],
  });
  expect(await own.finding('The key [redacted] works')).toMatchObject({
    locations: [link('[redacted]')],
    reproduction: [`curl '${link('[redacted]')}'`],
  });
  expect(await tablesHolding(platform, [KEY])).toEqual([]);
});

test('a masked link is verified by a test of that link under any key, and by no other', async () => {
  const { scanId: parentScanId } = await own.scan([found('A', { affectedUrl: link() })]);
  const retest = (events) => own.scan(events, { isRetest: true, parentScanId });

  const again = await retest([found('A', { affectedUrl: link('another') })]);
  expect(titlesByChange(await own.account.changes(again))).toEqual({ stillPresent: ['A'] });

  await retest([covered('A', { urls: [link(KEY, 'b'), 'https://app.example/view?page=a'] })]);
  expect(await own.states()).toEqual({ A: 'open/not_retested' });
  await retest([covered('A', { urls: [link('another')] })]);
  expect(await own.states()).toEqual({ A: 'fixed/verified_fixed' });
});

test('a secret in the path stays part of the identity, and its namesake under another secret is no fix', async () => {
  const at = (signature) => [
    found('A', { affectedUrl: shared(signature) }),
    covered('A', { urls: [shared(signature)] }),
  ];
  await own.scan(at('first'));
  expect(
    await platform.sql('findings', 'SELECT fingerprint FROM target_findings WHERE target_id = $1', [
      own.target.id,
    ]),
  ).toEqual([
    { fingerprint: `v1:${hash('sha256', JSON.stringify(['default', 'A', shared('first'), null, null]))}` },
  ]);
  expect((await own.finding('A')).matchedOn.location).toBe('https://app.example/shared/[redacted]/view');

  expect(await own.account.changes(await own.scan(at('second')))).toMatchObject({
    new: [{ title: 'A' }],
    notRetested: [{ reason: { code: 'found_as_another' } }],
  });
  const fixed = await own.scan([covered('A', { urls: [shared('third')] })]);
  expect(titlesByChange(await own.account.changes(fixed))).toEqual({ verifiedFixed: ['A', 'A'] });
});

test('a runner cannot choose a fingerprint', async () => {
  await own.scan([found('A', { fingerprint: 'v1:same' }), found('B', { fingerprint: 'v1:same' })]);
  expect(Object.keys(await own.states()).sort()).toEqual(['A', 'B']);
});
