import { expect, test } from '@jest/globals';
import { readStream } from '@sortie/testing';
import { expectRefusal } from '@sortie/harness/client';
import { covered, found, titlesByChange } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();
const own = useOneTarget(platform, {
  rules: { previewHosts: ['PR-*.app.example', 'localhost:3000'], seedUrls: ['/hidden?a=1'] },
});

const PREVIEW = { preview: true, url: 'pr-7.app.example' };
const onTarget = (title, fields) => found(title, { affectedUrl: `https://app.example/${title}`, ...fields });
const onPreview = (title, fields) =>
  found(title, { affectedUrl: `https://pr-7.app.example/${title}`, ...fields });

test('a preview is compared by path and changes nothing, so that a rerun says the same', async () => {
  await own.scan([
    ...['Stays', 'Dismissed', 'Back', 'Gone', 'Skipped'].map((title) => onTarget(title)),
    onTarget('Header', { scope: 'site' }),
  ]);
  await own.update('Dismissed', { userStatus: 'false_positive' });
  await own.update('Back', { userStatus: 'fixed' });
  const before = await own.account.targetFindings(own.target.id);

  for (let run = 0; run < 2; run++) {
    const job = await own.scan(
      [
        ...['New', 'Stays', 'Dismissed', 'Back'].map((title) => onPreview(title)),
        onPreview('Header', { scope: 'site' }),
        covered('Gone', { urls: ['https://pr-7.app.example/Gone'] }),
      ],
      PREVIEW,
    );
    const changes = await own.account.changes(job);
    expect(titlesByChange(changes)).toEqual({
      new: ['New'],
      regressed: ['Back'],
      stillPresent: ['Stays', 'Dismissed', 'Header'],
      verifiedFixed: ['Gone'],
      notRetested: ['Skipped'],
    });
    expect([changes.new[0].id, changes.stillPresent[1].userStatus]).toEqual([null, 'false_positive']);
  }

  expect(await own.account.targetFindings(own.target.id)).toEqual(before);
  await platform.untilQuiet();
  expect(await own.account.openFindingsCount(own.target.id)).toBe(4);
  expect((await readStream(platform.servers.natsUrl, 'SORTIE_EVENTS')).at(-1).event).toMatchObject({
    type: 'scan.completed',
    data: { preview: true },
  });
});

test("a preview's SARIF gives a known finding the place and fingerprint that it has on the target", async () => {
  const resultOf = async ({ scanId }) => {
    const sarif = await own.account.api.exports.ofScan({ scanId, format: 'sarif' });
    return JSON.parse(await sarif.text()).runs[0].results[0];
  };
  const { ruleId, locations, partialFingerprints } = await resultOf(await own.scan([onTarget('A')]));

  expect(await resultOf(await own.scan([onPreview('A')], PREVIEW))).toMatchObject({
    ruleId,
    locations,
    partialFingerprints,
    webRequest: { target: 'https://pr-7.app.example/A' },
  });
});

test("a preview at the target's own URL is no appearance", async () => {
  await own.scan([onTarget('A')]);
  await own.scan([onTarget('A'), onTarget('B')], { preview: true });

  expect(await own.account.targetFindings(own.target.id)).toMatchObject([
    { title: 'A', lifecycle: { appearanceCount: 1, appearances: [{}] } },
  ]);
});

test('what only a preview has can be dismissed, for later previews on any host', async () => {
  const [{ scanFindingId }] = (await own.account.changes(await own.scan([onPreview('A')], PREVIEW))).new;
  await own.account.api.findings.updateMany({ findingIds: [scanFindingId], userStatus: 'false_positive' });
  const next = await own.scan([found('A', { affectedUrl: 'http://localhost:3000/A' })], {
    preview: true,
    url: 'localhost:3000',
  });

  expect((await own.account.changes(next)).new).toMatchObject([{ userStatus: 'false_positive' }]);
  expect(await own.states()).toEqual({});
});

test("its job has the preview's URL, with the seeds and known findings moved there", async () => {
  await own.scan([onTarget('A')]);
  const job = await own.start({ preview: true, url: 'localhost:3000' });

  expect(await own.account.scan(job.scanId)).toMatchObject({
    preview: true,
    scanUrl: 'http://localhost:3000/',
    targetVisibility: 'localhost',
    rules: { seedUrls: ['http://localhost:3000/hidden?a=1'] },
  });
  expect((await job.protocol.listKnownFindings({ id: job.id })).findings).toMatchObject([
    { affectedUrl: 'http://localhost:3000/A', locations: ['http://localhost:3000/A'] },
  ]);
});

test.each([
  { url: 'pr-7.app.example' },
  { preview: true, url: 'other.app.example' },
  { preview: true, url: 'localhost:3001' },
  { preview: true, url: 'https://pr-7.app.example@evil.example' },
  { preview: true, url: 'https://app.example/elsewhere' },
])('%j is refused, and so is its estimate', async (fields) => {
  for (const method of ['create', 'estimate']) {
    await expectRefusal(
      own.account.api.scans[method]({ targetId: own.target.id, ...fields }),
      422,
      'validation_failed',
      'url',
    );
  }
});

test("the licence must allow the preview's own visibility", async () => {
  await own.account.setLicense({ allowedTargetVisibilities: ['public'] });
  await expectRefusal(
    own.account.newScan(own.target, { preview: true, url: 'localhost:3000' }),
    403,
    'visibility_not_allowed',
  );
});

test('a waiting preview whose host is withdrawn fails, rather than runs', async () => {
  const { id } = await own.account.newScan(own.target, PREVIEW);
  await own.account.api.targets.update({ id: own.target.id, rules: { previewHosts: null } });

  expect(await own.runner.claim()).toBeNull();
  expect(await own.account.scan(id)).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('previewHosts'),
  });
});

test('what the target has on two hosts is fixed on neither while a preview finds it', async () => {
  await own.scan([onTarget('A'), found('A', { affectedUrl: 'https://www.app.example/A' })]);
  const job = await own.scan(
    [onPreview('A'), covered('A', { urls: ['https://pr-7.app.example/A'] })],
    PREVIEW,
  );

  expect(await own.account.changes(job)).toMatchObject({
    counts: { stillPresent: 1, verifiedFixed: 0 },
    notRetested: [{ reason: { code: 'found_as_another' } }],
  });
});

test('what was triaged in a preview, and has since reached the target, is matched with the target', async () => {
  const [{ scanFindingId }] = (await own.account.changes(await own.scan([onPreview('A')], PREVIEW))).new;
  await own.account.api.findings.updateMany({ findingIds: [scanFindingId], userStatus: 'in_progress' });
  await own.scan([onTarget('A')]);

  expect(titlesByChange(await own.account.changes(await own.scan([onPreview('A')], PREVIEW)))).toEqual({
    stillPresent: ['A'],
  });
});

test('a preview flags a dismissed finding that it shows to be worse', async () => {
  await own.scan([onTarget('Worse'), onTarget('Same')]);
  for (const title of ['Worse', 'Same']) await own.update(title, { userStatus: 'accepted_risk' });
  const job = await own.scan([onPreview('Worse', { severity: 'critical' }), onPreview('Same')], PREVIEW);

  expect((await own.account.changes(job)).stillPresent).toMatchObject([
    { title: 'Worse', needsReview: true },
    { title: 'Same', needsReview: false },
  ]);
});
