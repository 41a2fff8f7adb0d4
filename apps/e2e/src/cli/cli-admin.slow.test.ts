import { writeFile } from 'node:fs/promises';
import { afterEach, describe, expect, test } from '@jest/globals';
import { expectRefusal } from '@sortie/harness/client';
import { UNKNOWN_ID } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';
import { useCli } from '@sortie/harness/sortie-command';

// Only the core services run, so the other four are down.
const platform = usePlatform();
const cli = useCli(platform);

const admin = (args, env = { SVC_ADMIN_TOKEN: platform.adminToken }) => cli.run(['admin', ...args], { env });

describe('accounts', () => {
  test('are created with a working key, and changed by name in only what is asked', async () => {
    const created = await admin([
      'accounts',
      'create',
      'Café Payments',
      '--plan',
      'credits',
      '--targets',
      '0',
    ]);
    const api = platform.client({ apiKey: created.stdout.trim() });
    await expectRefusal(api.targets.create({ domain: 'app.example' }), 402, 'target_limit');

    const flags = ['--rate-limit', '600', '--no-scheduling', '--visibility', 'public'];
    const { stdout } = await admin(['accounts', 'update', 'café payments', ...flags]);
    expect(stdout).toMatch(
      /^Plan +credits\nState +active\nCredits +0\nTargets +up to 0\nRunners +up to 100$/m,
    );
    expect(stdout).toMatch(/^Visibility +public\nScheduling +no\nRate limit +600 requests a minute/m);
  });

  test('lose credits by a negative amount, and get another key', async () => {
    const { id } = cli.account;
    await cli.account.addCredits(10);
    const [corrected, key] = await Promise.all([
      admin(['accounts', 'add-credits', id, '-3']),
      admin(['accounts', 'create-key', id, 'Replacement', '--scope', 'read', '--json']),
    ]);

    expect(corrected).toMatchObject({ code: 0, stdout: 'Removed 3 credits. The balance is 7 credits.\n' });
    const { apiKey, token } = JSON.parse(key.stdout);
    expect(apiKey).toMatchObject({ name: 'Replacement', scopes: ['read'] });
    expect(await platform.client({ apiKey: token }).targets.list()).toMatchObject({ targets: [] });
  });

  test('are listed through credentials.json, whose token goes to no other server', async () => {
    await platform.admin.updateAccount({ id: cli.account.id, name: 'Red \u001B[31m alert' });
    const saved = { baseUrl: `${platform.origin}/api/v1`, adminToken: platform.adminToken };
    await writeFile(cli.path('credentials.json'), JSON.stringify(saved));
    const env = { SVC_URL: '', SVC_DATA_DIR: cli.folder };
    const [listed, elsewhere] = await Promise.all([
      admin(['accounts'], env),
      admin(['accounts', '--url', `${platform.origin}/elsewhere`], env),
    ]);

    expect(listed.stdout).toMatch(new RegExp(`^ID +NAME +RATE LIMIT +CREATED\n${cli.account.id}  Red`));
    expect(listed.stdout).not.toContain('\u001B');
    expect(elsewhere).toMatchObject({ code: 2, stderr: expect.stringContaining('so it is not sent to') });
  });

  test('are not guessed at when two have the name, nor shown for the wrong token', async () => {
    const [ambiguous, refused] = await Promise.all([
      admin(['accounts', 'show', 'Test']),
      admin(['accounts', 'show', cli.account.id], { SVC_ADMIN_TOKEN: 'wrong' }),
    ]);
    expect(ambiguous).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`  ${cli.account.id}  created`),
    });
    expect(refused).toMatchObject({ code: 2, stderr: 'The server refused the admin token.\n' });
  });
});

describe('parked messages', () => {
  const ORCHESTRATOR = 'scan-orchestrator';

  // Real parking takes a minute of retries. The kit's own tests do that with a shorter policy.
  const park = (service, consumer, payloads, error = 'A bug') =>
    platform.sql(
      service,
      `INSERT INTO kit.parked_messages
       SELECT $1, encode(sha256(bytes), 'hex'), bytes, $3, clock_timestamp()
       FROM unnest($2::text[]) AS payload, convert_to(payload, 'UTF8') AS bytes`,
      [`${service}_${consumer}`, payloads, error],
    );
  afterEach(() =>
    Promise.all(platform.serviceNames.map((name) => platform.sql(name, 'TRUNCATE kit.parked_messages'))),
  );

  const reported = (data) =>
    JSON.stringify({
      specversion: '1.0',
      id: UNKNOWN_ID,
      source: '/sortie/reporting',
      type: 'scan.reported',
      time: platform.clock.now(),
      datacontenttype: 'application/json',
      accountid: cli.account.id,
      data,
    });
  const parked = async () => (await platform.admin.listParked()).messages;

  test('are all listed, oldest first, beside the services that are down', async () => {
    await park(ORCHESTRATOR, 'scan_reported', [reported({})]);
    await park(
      'findings',
      'finding_linked',
      Array.from({ length: 200 }, (_, n) => `Junk ${n}`),
    );
    expect(await platform.admin.listParked({ limit: 1 })).toMatchObject({
      total: 201,
      messages: [{ service: 'findings' }],
    });

    const { code, stdout, stderr } = await admin(['parked']);
    const [heading, oldest, ...rest] = stdout.trimEnd().split('\n');
    expect(heading).toMatch(/^ID +EVENT +PARKED +ERROR$/);
    expect(oldest).toMatch(/^scan-orchestrator-[\da-f]{12} +scan\.reported .* A bug$/);
    expect(new Set(rest.filter((line) => line.includes('(unreadable)'))).size).toBe(200);
    expect(stderr.match(/(?<=Could not ask )\w+/g)).toEqual([
      'compliance',
      'notifier',
      'reporting',
      'scheduler',
    ]);
    expect(code).toBe(3);
  });

  test('are replayed, and those that still fail stay, with the reason', async () => {
    const { scanId } = await cli.account.completedJob([]);
    await park(ORCHESTRATOR, 'scan_reported', [reported({ scanId: 'nonsense' }), reported({ scanId })]);
    await park(ORCHESTRATOR, 'retired_event', ['{}']);

    const { code, stdout, stderr } = await admin(['parked', 'replay', '--all', '--service', ORCHESTRATOR]);
    expect(stdout).toMatch(/^Could not replay \S+: scanId: Invalid UUID$/m);
    expect(stdout).toMatch(/^Could not replay \S+: The service no longer handles this type of event/m);
    expect(stdout.match(/^Handled /gm)).toHaveLength(1);
    expect({ code, stderr }).toEqual({ code: 3, stderr: '2 of 3 messages could not be replayed.\n' });

    expect(await cli.account.scan(scanId)).toMatchObject({ reportReady: true });
    expect((await parked()).map(({ error }) => error).sort()).toEqual(['A bug', 'scanId: Invalid UUID']);
    const errors = platform.logs.lines.splice(0).filter(({ level }) => level === 'error');
    expect(errors).toMatchObject([{ msg: 'A parked message still fails' }]);
  });

  test('are shown as inert text, and discarded with an audit entry', async () => {
    await park(
      'findings',
      'finding_linked',
      ['\u001B]0;title\u0007\n::error::Junk'],
      'First line\n\u001B[2Jsecond',
    );
    const [{ id }] = await parked();

    const { stdout } = await admin(['parked', 'show', id]);
    expect(stdout).toMatch(/^Error +First line\n.*second\n\n.*title.*\n: :error::Junk\n$/m);
    expect(stdout).not.toContain('\u001B');

    expect(await admin(['parked', 'discard', id])).toMatchObject({ code: 0, stdout: `Discarded ${id}\n` });
    await expectRefusal(platform.admin.replayParked({ parkedId: id }), 404, 'not_found');
    expect(
      await platform.sql('gateway', 'SELECT action, outcome FROM audit_entries WHERE resource_id = $1', [id]),
    ).toEqual([{ action: 'admin.discardParked', outcome: 'succeeded' }]);
  });

  test('of a service that is down are a 503 that names it', () =>
    expect(platform.admin.replayParked({ parkedId: 'notifier-000000000000' })).rejects.toThrow(
      'The notifier service is unavailable',
    ));
});
