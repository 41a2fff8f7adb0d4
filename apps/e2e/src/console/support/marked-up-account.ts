import { FIVE_CATEGORIES, weakness } from '@sortie/harness/compliance';
import { found } from '@sortie/harness/factories';

/** Text that would make elements and run a script if it were ever taken for HTML. Its word tells it from the others. */
export const markup = (word) => `<img src=x onerror=alert(1)><u>${word}</u>`;

/** What any of this account's text would become. */
export const MADE_ELEMENTS = 'u, img[src=x], [onerror], body script, a[href^=javascript], a[href=x]';

export const MARKDOWN = '[link](javascript:alert(1)) ![image](x) <script>alert(1)</script>';

/** An account with one of everything that the console shows, and markup in every text that is scanned or typed. */
export async function markedUpAccount({ platform, add }) {
  const account = await platform.newAccount();
  const { api } = account;
  await platform.admin.updateAccount({ id: account.id, name: markup('account') });
  await api.apiKeys.create({ name: markup('key'), owner: markup('holder') });
  const target = await account.newTarget({
    domain: 'app.example',
    owner: markup('owner'),
    tags: [markup('tag')],
    rules: { excludePaths: [`/${markup('path')}`], authorization: { by: markup('signer') } },
  });
  const runner = await account.newRunner({ name: markup('runner') });
  const hook = await add.webhook(account, { name: markup('integration'), enabledEvents: ['scan.failed'] });
  hook.willAnswer([400, markup('reply')]);
  await hook.test();
  // Half a day away, so that it fires in no test.
  const hour = (platform.clock.now().getUTCHours() + 12) % 24;
  await api.schedules.create({ targetId: target.id, frequency: 'daily', hour });

  const said = [
    { type: 'message', agent: markup('agent'), kind: 'thought', content: markup('message') },
    { type: 'route', method: 'GET', url: markup('route'), outcome: 'skipped', detail: markup('detail') },
    { type: 'warning', code: 'odd', message: markup('warning') },
  ];
  const worst = weakness(markup('title'), 79, 'critical', {
    affectedUrl: `https://app.example/?q=${markup('url')}`,
    parameter: markup('parameter'),
    description: `${markup('description')} ${MARKDOWN}`,
    evidence: `\`\`\`\n${markup('evidence')} ${'unbroken'.repeat(30)}`,
    reproduction: [markup('step')],
    remediation: markup('remedy'),
    cvssScore: 9.1,
    vulnerabilityIds: [markup('id')],
    component: { name: markup('package'), version: markup('version'), fixedVersion: markup('fix') },
  });
  const rest = ['high', 'medium', 'low', 'info'].map((severity) =>
    found(markup(severity), { severity, tool: markup('tool') }),
  );
  const context = { branch: markup('branch'), commit: markup('commit') };
  const ended = await account.completedJob([...said, worst, ...rest, FIVE_CATEGORIES], {
    target,
    runner,
    context,
  });
  const finding = await account.update(target, markup('title'), {
    note: markup('note'),
    dueAt: '2020-01-01T00:00:00.000Z',
  });
  await api.badges.save({ targetId: target.id });

  const failed = await account.runningJob({ target, runner });
  await failed.finish('failed', { error: markup('error') });
  await account.untilStatus(failed.scanId, 'failed');
  const live = await account.runningJob({ target, runner });
  await live.send([...said, worst, { type: 'progress', percent: 40 }]);
  await platform.untilQuiet();

  return { account, target, finding, hook, ended, failed, live };
}
