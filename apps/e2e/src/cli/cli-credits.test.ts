import { beforeEach, expect, test } from '@jest/globals';
import { usePlatform } from '@sortie/harness/platform';
import { useSortieCommand } from '@sortie/harness/sortie-command';

const platform = usePlatform();

let account, target;
beforeEach(async () => {
  account = await platform.newAccount({ plan: 'credits' });
  target = await account.newTarget();
  await account.addCredits(100);
});

const sortie = useSortieCommand();
const scan = (...flags) =>
  sortie(['scan', target.id, ...flags], { SVC_URL: platform.origin, SVC_API_KEY: account.apiKey });

test('shows its price, its place and its refund', async () => {
  await account.older('create', { targetId: target.id });
  const command = scan('--preset', 'high');
  await command.untilSaid('Queued behind 1 scan: No runner is online');

  const { code, stderr } = await command.stop('SIGINT');
  expect(stderr).toContain(`Scanning ${target.scanUrl} for 4 credits (scan `);
  expect(stderr).toContain('It is now cancelled. Refunded 4 credits.');
  expect(code).toBe(3);
});

test('explains that credits are lacking', async () => {
  await account.addCredits(-99);
  expect(await scan().ended).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(
      'This scan costs 2 credits, and the balance is 1. Ask your operator for more, or choose a cheaper --preset.',
    ),
  });
});
