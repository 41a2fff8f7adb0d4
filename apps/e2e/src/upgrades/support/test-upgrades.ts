import { expect, test } from '@jest/globals';
import { SERVICE_NAMES } from '@sortie/contracts';
import { eventually } from '@sortie/testing';
import { Account } from '@sortie/harness/account';
import { readReplies } from '../../support/api-replies.js';
import { adminOf, startRestored } from '../../support/backups.js';
import { aRunnerState, covered, found } from '@sortie/harness/factories';
import { useNotifications } from '@sortie/harness/notifications';
import { expectRescored, withoutRescored } from './rescored-replies.js';
import { ScriptedJob, ScriptedRunner } from '@sortie/harness/scripted-runner';
import { LONG_LEASES } from '../../support/used-installation.js';

/** Each stored format is a backup that the release of its day made, with the replies that it gave. */
export function testUpgradesFrom(formats) {
  // The stored integrations name ports whose stand-ins are long gone, so the address guard must refuse them all.
  const settings = { ...LONG_LEASES, SVC_OUTBOUND_ALLOW: '' };
  const notifications = useNotifications(() => settings, SERVICE_NAMES);
  const { platform } = notifications;

  test.each(formats)('format $name opens with every field as it was, and takes new work', async (format) => {
    await platform.stopServices();
    Object.assign(platform.env, format.settings);
    await adminOf(platform).restore(format.backup, { replace: true });
    platform.clock.stopAt(format.storedAt);
    await startRestored(platform);

    const replies = await readReplies(platform, format.replies);
    for (const [index, { body, ...rest }] of format.replies.entries()) {
      // A later release may add fields, and may word a file or a refusal differently.
      const isData = typeof body === 'object' && rest.status === 200;
      expect(replies[index]).toMatchObject(
        isData ? { ...rest, body: withoutRescored(rest.route, body) } : rest,
      );
    }
    await expectRescored(platform, format.replies, replies);

    platform.clock.resume();
    await takeNewWork(notifications, format);
    // Each format holds a message that can never be read, which is tried again at the start.
    const [parked, ...others] = await platform.sql('findings', 'SELECT consumer FROM kit.parked_messages');
    expect([parked.consumer, ...others]).toEqual(['findings_finding_linked']);
    platform.logs.lines = platform.logs.lines.filter(({ consumer }) => consumer !== parked.consumer);
  });
}

async function takeNewWork({ platform, outside }, format) {
  const { targetId, runner, liveJob, mailAddress } = format;
  const account = new Account(platform, format.account.id, format.account.apiKey);
  const target = { id: targetId };
  const snapshotCount = async () => {
    const { reports } = await account.api.reports.list({ targetId });
    const reportId = reports.find(({ nodeKey }) => nodeKey === null).id;
    return (await account.api.reports.listSnapshots({ targetId, reportId })).snapshots.length;
  };
  const before = await snapshotCount();

  const { token: jobToken, ...job } = liveJob;
  await account.end(new ScriptedJob(platform, { job, jobToken }), []);
  await account.completedJob(
    [
      found('Goes away'),
      found('After the upgrade', { severity: 'critical' }),
      covered('Found before the backup'),
    ],
    { target, runner: new ScriptedRunner(platform, runner.id, runner.token, aRunnerState()) },
  );

  expect(await account.states(target)).toMatchObject({
    'Goes away': 'open/present',
    'After the upgrade': 'open/present',
    'Found before the backup': 'fixed/verified_fixed',
    Noise: 'false_positive/not_retested',
  });
  expect(await snapshotCount()).toBe(before + 2);
  // The address is among the encrypted credentials. Nothing that was sent before is sent again.
  await eventually(() =>
    expect(outside.mail.mailsTo(mailAddress)).toEqual([
      expect.objectContaining({ subject: expect.stringContaining('After the upgrade') }),
    ]),
  );
}
