import { expect, test } from '@jest/globals';
import { APP_NOT_SEEN } from '@sortie/contracts';
import { expectRefusal, refusalOf } from '@sortie/harness/client';
import { covered, found } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { reportsOf } from '@sortie/harness/reports';

const platform = usePlatform({}, { also: ['reporting'] });
const own = useOneTarget(platform);

const app = (name) => ({ type: 'app', profile: { name } });
const NOT_SEEN = { type: 'warning', code: APP_NOT_SEEN, message: 'Another app answered.' };
const confirm = ({ scanId }, fields) => own.account.api.findings.confirmApp({ scanId, ...fields });

/** What the next scan is told: the app that it must recognise, and the one for each known finding. */
async function nextScanExpects() {
  const job = await own.start();
  const { findings, apps } = await job.protocol.listKnownFindings({ id: job.id });
  await own.account.end(job, [], 'failed');
  const nameOf = (isIt) => apps.find(isIt)?.profile.name;
  return {
    current: nameOf(({ isCurrent }) => isCurrent),
    ...Object.fromEntries(
      findings.map(({ title, appScanId }) => [title, nameOf(({ scanId }) => scanId === appScanId)]),
    ),
  };
}

test("makes what a scan saw the app of the target's earlier findings, and closes nothing", async () => {
  await own.scan([app('old'), found('Open'), found('Accepted'), found('Gone')]);
  await own.scan([app('old'), covered('Gone')]);
  await own.update('Accepted', { userStatus: 'accepted_risk', note: 'Goes with the shop' });
  const rewritten = await own.scan([app('new'), NOT_SEEN, found('Fresh')]);
  const before = await own.states();
  expect(await nextScanExpects()).toEqual({ current: 'old', Open: 'old', Accepted: 'old', Fresh: 'new' });

  expect(await confirm(rewritten, { note: 'Version 2.' })).toMatchObject({
    confirmedBy: 'First key',
    findingCount: 2,
  });
  expect(await own.states()).toEqual(before);
  expect(await nextScanExpects()).toEqual({ current: 'new', Open: 'new', Accepted: 'new', Fresh: 'new' });
  expect((await own.account.api.account.auditLog()).entries).toContainEqual(
    expect.objectContaining({ action: 'findings.confirmApp', resourceId: rewritten.scanId }),
  );

  expect(await confirm(rewritten)).toMatchObject({ findingCount: 0 });
  expect((await own.finding('Open')).history).toMatchObject([
    { to: 'open', note: expect.stringMatching(/^First key confirmed .* Version 2\.$/) },
  ]);
  expect(await reportsOf(own).text()).toContain('“Goes with the shop”');
});

test('of a preview leaves the target and its findings as they were', async () => {
  await own.scan([app('old'), found('A')]);
  const preview = await own.scan([app('new'), NOT_SEEN], { preview: true });

  expect(await confirm(preview)).toMatchObject({ findingCount: 0 });
  expect(await nextScanExpects()).toEqual({ current: 'old', A: 'old' });
});

test('is refused, with the other way out, until a scan has ended and where it saw no app', async () => {
  const wayOut = expect.stringContaining('--manual fixed');
  const job = await own.start();
  expect(await refusalOf(confirm(job))).toMatchObject({
    status: 409,
    code: 'scan_not_ended',
    message: wayOut,
  });
  await own.account.end(job, [NOT_SEEN]);
  expect(await refusalOf(confirm(job))).toMatchObject({
    status: 409,
    code: 'no_app_to_confirm',
    message: wayOut,
  });
});

test('needs no description of the app where a login has gone, unless the app was not seen', async () => {
  await expectRefusal(confirm(await own.scan([])), 409, 'no_app_to_confirm');
  await own.scan([{ type: 'status', status: 'running', login: 'member' }]);

  await expectRefusal(confirm(await own.scan([NOT_SEEN])), 409, 'no_app_to_confirm');
  expect(await confirm(await own.scan([]))).toMatchObject({ confirmedBy: 'First key' });
});
