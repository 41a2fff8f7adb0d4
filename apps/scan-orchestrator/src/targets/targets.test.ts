import { beforeEach, describe, expect, test } from '@jest/globals';
import { expectRefusal, race, refusalOf } from '@sortie/harness/client';
import { UNKNOWN_ID, UUID_V7 } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();
let account, targets;
beforeEach(async () => {
  account = await platform.newAccount();
  targets = account.api.targets;
});

describe('creating a target', () => {
  test('answers 201 with every field of the reference', async () => {
    const { status, body } = await account.http('POST', '/api/v1/targets', {
      body: { domain: 'example.com' },
    });

    expect(status).toBe(201);
    expect(body.target).toMatchObject({
      id: expect.stringMatching(UUID_V7),
      domain: 'example.com',
      displayUrl: 'example.com',
      scanUrl: 'https://example.com',
      visibility: 'public',
      executionMode: 'self_hosted_runner',
      authConfigMode: 'runner_local',
      network: 'default',
      scanCount: 0,
      openFindingsCount: 0,
    });
    expect(await targets.get({ id: body.target.id })).toEqual(body);
  });

  test.each([
    ['HTTPS://Example.com/App/', 'example.com', 'https://example.com/App/', 'public'],
    [' example.com ', 'example.com', 'https://example.com', 'public'],
    ['host:8080', 'host:8080', 'https://host:8080', 'private_internal'],
    ['[::1]:3000', '[::1]:3000', 'http://[::1]:3000', 'localhost'],
    ['bücher.example', 'xn--bcher-kva.example', 'https://xn--bcher-kva.example', 'public'],
    ['http://10.0.0.5:80/', '10.0.0.5', 'http://10.0.0.5/', 'private_internal'],
  ])('reads %j as people mean it', async (typed, domain, scanUrl, visibility) => {
    expect(await account.newTarget({ domain: typed })).toMatchObject({ domain, scanUrl, visibility });
  });

  test('takes its visibility from the host that is scanned', async () => {
    const target = await account.newTarget({ domain: 'shop.example', scanUrl: 'localhost:3000' });
    expect(target).toMatchObject({
      domain: 'shop.example',
      scanUrl: 'http://localhost:3000',
      visibility: 'localhost',
    });
  });

  test.each([
    [{ domain: 'https://me:hunter2@example.com' }, 'domain'],
    [{ scanUrl: 'me:hunter2@example.com' }, 'scanUrl'],
    [{ displayUrl: 'https://me:hunter2@example.com' }, 'displayUrl'],
    [{ displayUrl: 'me:hunter2@example.com' }, 'displayUrl'],
    [{ displayUrl: 'javascript:alert(1)' }, 'displayUrl'],
    [{ scanUrl: 'file:///etc/passwd' }, 'scanUrl'],
    [{ domain: '*.example.com' }, 'domain'],
    [{ rules: { seedUrls: ['/ok', 'https://elsewhere.example/'] } }, 'rules.seedUrls.1'],
    [{ rules: { openApiUrl: '//elsewhere.example/api.json' } }, 'rules.openApiUrl'],
    [{ rules: { excludePaths: ['admin'] } }, 'rules.excludePaths.0'],
  ])('refuses %j, and keeps none of it', async (fields, field) => {
    const refusal = await refusalOf(account.newTarget(fields));

    expect(refusal).toMatchObject({ status: 422, field });
    expect((await targets.list()).total).toBe(0);
    expect(JSON.stringify([refusal, await platform.dump()])).not.toContain('hunter2');
  });

  test('conflicts only on the same URL in the same network', async () => {
    await account.newTarget({ domain: 'example.com' });

    await expectRefusal(account.newTarget({ domain: 'HTTPS://EXAMPLE.com:443/' }), 409, 'target_exists');
    await account.newTarget({ domain: 'example.com', network: 'office' });
    await account.newTarget({ domain: 'example.com/app' });
    await (await platform.newAccount()).newTarget({ domain: 'example.com' });
    expect((await targets.list({ scanUrl: 'Example.com' })).targets.map(({ network }) => network)).toEqual([
      'office',
      'default',
    ]);
  });

  test('never exceeds the limit, or makes a twin, in a race', async () => {
    await account.setLicense({ targetLimit: 4 });

    expect(await race(10, () => account.newTarget({ domain: 'same.example' }))).toEqual({
      ok: 1,
      target_exists: 9,
    });
    expect(await race(20, () => account.newTarget())).toEqual({ ok: 3, target_limit: 17 });
    await expectRefusal(account.newTarget(), 402, 'target_limit');
  });

  test('needs a licence that is active and allows the visibility', async () => {
    const { id } = await account.newTarget();
    await account.setLicense({ allowedTargetVisibilities: ['public'] });
    await expectRefusal(account.newTarget({ domain: 'localhost' }), 403, 'visibility_not_allowed');
    await expectRefusal(targets.update({ id, visibility: 'localhost' }), 403, 'visibility_not_allowed');

    await account.setLicense({ licenseState: 'expired' });
    await expectRefusal(account.newTarget(), 403, 'license_inactive');
    expect((await targets.list()).total).toBe(1);
  });
});

test('targets are listed newest first, in pages', async () => {
  for (let count = 0; count < 5; count++) await account.newTarget();

  const { targets: listed, ...paging } = await targets.list({ page: 2, limit: 2 });
  expect(listed.map(({ domain }) => domain)).toEqual(['app3.example', 'app2.example']);
  expect(paging).toEqual({ total: 5, page: 2, limit: 2, totalPages: 3 });
  expect(await targets.list({ page: 9 })).toEqual({
    targets: [],
    total: 5,
    page: 9,
    limit: 20,
    totalPages: 1,
  });
});

describe('changing a target', () => {
  test('changes only what is sent, rule by rule', async () => {
    const rules = { seedUrls: ['orders'], maxMinutes: 5, excludePaths: ['/shop/admin'] };
    const { id } = await account.newTarget({ domain: 'example.com/shop', owner: 'Payments', rules });

    const changes = {
      tags: ['pci', 'pci'],
      archived: true,
      rules: { maxMinutes: null, openApiUrl: '/api.json' },
    };
    const { target } = await targets.update({ id, ...changes });
    expect(target).toMatchObject({
      scanUrl: 'https://example.com/shop',
      owner: 'Payments',
      tags: ['pci'],
      archived: true,
    });
    expect(target.rules).toEqual({
      seedUrls: ['https://example.com/shop/orders'],
      openApiUrl: 'https://example.com/api.json',
      excludePaths: ['/shop/admin'],
    });
  });

  test('takes new defaults from a new URL, and keeps what was chosen', async () => {
    const { id } = await account.newTarget({ displayUrl: 'The shop' });
    expect((await targets.update({ id, scanUrl: 'localhost:3000' })).target).toMatchObject({
      domain: 'localhost:3000',
      displayUrl: 'The shop',
      visibility: 'localhost',
    });
  });

  test('moves it only while it has no scans, and never onto another', async () => {
    const [target, other] = [await account.newTarget(), await account.newTarget()];
    const { id } = target;

    await expectRefusal(targets.update({ id, scanUrl: other.scanUrl }), 409, 'target_exists');
    expect((await targets.update({ id, network: 'Office' })).target.network).toBe('office');
    await account.newScan(target, { queue: true });
    await expectRefusal(targets.update({ id, scanUrl: 'moved.example' }), 409, 'target_has_scans');
  });
});

describe('deleting a target', () => {
  test('removes it', async () => {
    const { id } = await account.newTarget();
    expect(await targets.delete({ id })).toEqual({ message: expect.any(String) });
    await expectRefusal(targets.get({ id }), 404, 'not_found');
    await expectRefusal(account.api.findings.listForTarget({ targetId: id }), 404, 'not_found');
  });

  test('is refused once it has a scan, however close the race', async () => {
    for (let round = 0; round < 5; round++) {
      const target = await account.newTarget();
      const calls = [() => account.newScan(target, { queue: true }), () => targets.delete({ id: target.id })];
      const tally = await race(2, (index) => calls[(index + round) % 2]());
      expect([
        { ok: 1, target_has_scans: 1 },
        { ok: 1, not_found: 1 },
      ]).toContainEqual(tally);
    }
  });
});

test('the deprecated verification routes always say verified', async () => {
  const { id, domain } = await account.newTarget();
  const deprecated = { deprecated: true, message: expect.any(String) };

  expect(await targets.verify({ id, method: 'dns_txt' })).toEqual({
    target: { id, domain, authConfigMode: 'runner_local' },
    verified: true,
    ...deprecated,
  });
  expect((await account.http('POST', `/v1/targets/${id}/verify`)).status).toBe(200);
  expect(await targets.verifyInstructions({ id })).toEqual({ token: null, methods: {}, ...deprecated });
  expect(await targets.verifyStatus({ id })).toEqual({
    status: 'verified',
    method: null,
    verifiedAt: null,
    ...deprecated,
  });
});

test.each(['PUT', 'DELETE'])('%s on the retired auth route is a 410 whatever the body', async (method) => {
  for (const body of [undefined, '{broken', { password: 'secret' }]) {
    const reply = await account.http(method, `/v1/targets/${UNKNOWN_ID}/auth`, { body });
    expect(reply).toMatchObject({
      status: 410,
      body: { error: expect.stringContaining('runner'), code: 'gone' },
    });
  }
});
