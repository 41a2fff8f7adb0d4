import { expect, test } from '@jest/globals';
import { ALERTS, useNotifications } from '@sortie/harness/notifications';
import { useCli } from '@sortie/harness/sortie-command';

const { platform, add, untilSent } = useNotifications();

const cli = useCli(platform);
const run = (args, options) => cli.run(['integrations', ...args], options);

test('adds a tracker, explains a failure, and sends a finding again once it is put right', async () => {
  const jira = await add.tracker(await platform.newAccount());
  const target = await cli.account.newTarget();
  await cli.account.import(target, 'Title,Severity\nOld,low\n');
  const [finding] = await cli.account.targetFindings(target.id);
  const fields = [`baseUrl=${jira.url}`, `email=${jira.email}`, 'projectKey=NONE'].flatMap((pair) => [
    '--set',
    pair,
  ]);

  expect(await run(['add', 'issue-tracker', ...fields])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--set apiToken: Required'),
  });
  const args = [
    'add',
    'issue-tracker',
    '--name',
    'Jira',
    ...fields,
    '--set-env',
    'apiToken=TOKEN',
    '--target',
    target.domain,
  ];
  const { integration } = await cli.json(['integrations', ...args], { env: { TOKEN: jira.apiToken } });
  expect(integration).toMatchObject({ targetIds: [target.id], enabledEvents: ['finding.new', ...ALERTS] });
  expect(await run(['test', 'jira'])).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('valid project is required'),
  });

  expect((await run(['send', 'jira', finding.id])).stdout).toBe('Queued 1 finding.\n');
  await untilSent(cli.account);
  const [, logId] = /^(\S+) .* finding\.new +1 +failed 400 .*\n +HTTP 400: .*\(no retry\)$/m.exec(
    (await run(['logs', 'jira', '-L', '1'])).stdout,
  );
  expect((await run(['update', 'jira', '--set', 'projectKey=SEC'])).stdout).toContain('projectKey=SEC');
  await run(['redeliver', 'jira', logId]);
  await untilSent(cli.account);
  expect((await cli.run(['findings', 'show', finding.id])).stdout).toContain(`${jira.url}/browse/SEC-1`);
});
