import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { allRoutes, MEBIBYTE, routes, SERVICE_NAMES } from '@sortie/contracts';
import { toHttpRequest } from '@sortie/sdk';
import { found } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';
import { LONG_LEASES } from '../support/used-installation.js';
import { credentialsFor, populate, send, validInput } from '../support/valid-requests.js';

const platform = usePlatform(LONG_LEASES, { also: SERVICE_NAMES });
let owner;
beforeAll(async () => {
  owner = await populate(platform);
});

/** Runs `work` and checks that no table of any service differs afterwards. */
async function expectNothingStored(work) {
  await platform.untilQuiet();
  const before = await platform.dump();
  await work();
  expect(await platform.dump()).toEqual(before);
}

const withBody = allRoutes.filter((route) => route.body);
const AWKWARD_VALUES = [
  null,
  true,
  -1,
  1.5,
  1e30,
  '',
  ' ',
  '\0',
  '\ud800',
  'x'.repeat(70_000),
  [],
  [[]],
  [null],
  { a: 1 },
];

describe.each(withBody)('$name', (route) => {
  const valid = () => validInput(route, owner);

  test('names each field whose value it refuses, and stores nothing', () =>
    expectNothingStored(async () => {
      for (const [field, schema] of Object.entries(route.body.shape)) {
        const refusable = AWKWARD_VALUES.filter((value) => !schema.safeParse(value).success);
        expect(refusable).not.toEqual([]);
        for (const value of refusable) {
          const { status, body } = await send(route, owner, { ...valid(), [field]: value });
          expect([404, 422]).toContain(status);
          expect(body.details[0].path.split('.')[0]).toBe(field);
          expect(body.error).toContain(field);
        }
      }
    }));

  test('refuses a body that is not a JSON object', () =>
    expectNothingStored(async () => {
      const refusals = [
        ['{"a":', 400, 'malformed_json'],
        [Buffer.from([0x22, 0xff, 0x22]), 400, 'malformed_json'],
        ['[]', 422, 'validation_failed'],
        ['null', 422, 'validation_failed'],
        ['['.repeat(100_000) + ']'.repeat(100_000), 422, 'validation_failed'],
        [`"${'x'.repeat(route.maxBodyBytes ?? MEBIBYTE)}"`, 413, 'payload_too_large'],
      ];
      for (const [body, status, code] of refusals) {
        expect(await send(route, owner, valid(), { body })).toMatchObject({ status, body: { code } });
      }
    }));
});

test.each(withBody.filter(({ path }) => !path.startsWith('/runner/')))(
  '$name refuses an unknown field',
  async (route) => {
    const { status, body } = await send(route, owner, { ...validInput(route, owner), colour: 'red' });
    expect({ status, details: body.details }).toEqual({
      status: 422,
      details: [{ path: 'colour', message: 'Unknown field' }],
    });
  },
);

test('every route but the badge refuses an unknown query parameter by name, and stores nothing', () =>
  expectNothingStored(async () => {
    for (const route of allRoutes.filter((each) => !each.retired && each !== routes.badges.getImage)) {
      const { method, path, body } = toHttpRequest(route, validInput(route, owner));
      const url = `/v1${path}${path.includes('?') ? '&' : '?'}colour=red`;
      const reply = await platform.http(method, url, { headers: credentialsFor(route, owner), body });
      expect([route.name, reply]).toMatchObject([
        route.name,
        { status: 400, body: { code: 'invalid_query', details: [{ path: 'colour' }] } },
      ]);
    }
  }));

test('a mistaken filter is answered with those that the route has', async () => {
  const { body } = await owner.account.http('GET', '/v1/findings?scanner=zap');
  expect(body.error).toMatch(/^scanner: Unknown query parameter\. This route takes page, limit, .*\bq\b/);
});

test('the badge ignores whatever the page that embeds it adds', async () => {
  const { badgeUrl } = await owner.account.api.badges.get({ targetId: owner.ids.targetId });
  const { pathname } = new URL(badgeUrl, platform.origin);
  expect((await platform.http('GET', `${pathname}?cache=1&utm_source=x`)).status).toBe(200);
});

test.each([
  ['/v1/findings?severity=high&scanner=', 'scanner'],
  ['/v1/findings?severity[]=high', 'severity[]'],
  ['/v1/findings?__proto__=1', '__proto__'],
  ['/v1/targets?limit=101', 'limit'],
  ['/v1/targets?limit=0', 'limit'],
  ['/v1/targets?page=0', 'page'],
  ['/v1/targets?page=1.5', 'page'],
  ['/v1/targets?page=99999999999999999999', 'page'],
  ['/v1/targets?page=1&page=2', 'page'],
  ['/v1/targets?scanUrl=ftp://x', 'scanUrl'],
  ['/v1/scans?status=done', 'status'],
  ['/v1/scans/:scanId/messages?shape=old', 'shape'],
  ['/v1/findings?severity=high,urgent', 'severity.1'],
  ['/v1/targets/:targetId/findings/export?format=pdf', 'format'],
  ['/v1/scans/:scanId/findings?severity=%00', 'severity'],
  ['/v1/targets/:targetId/findings?includeArchived=maybe', 'includeArchived'],
])('GET %s is a 400 that names %s', async (path, field) => {
  const reply = await owner.account.http(
    'GET',
    path.replace(/:(\w+Id)/, (_, name) => owner.ids[name]),
  );
  expect(reply).toMatchObject({ status: 400, body: { code: 'invalid_query', details: [{ path: field }] } });
});

test('a batch with one bad finding is refused whole, by the path of the field', () =>
  expectNothingStored(async () => {
    for (const [field, value] of [
      ['severity', 'urgent'],
      ['cvssVector', 'CVSS:3.1/AV:N'],
      ['cweId', 'XSS'],
      ['title', ' '],
    ]) {
      const input = {
        id: owner.job.id,
        sequence: 2,
        events: [found('Good'), found('Bad', { [field]: value })],
      };
      const reply = await send(routes.runnerProtocol.sendEvents, owner, input);
      expect(reply).toMatchObject({
        status: 422,
        body: { details: [{ path: `events.1.finding.${field}` }] },
      });
    }
  }));

test('a huge array of bad values gets a short answer', async () => {
  const requests = [
    [routes.targets.create, { domain: 'a.example', tags: Array(500_000).fill(0) }],
    [routes.targets.create, { domain: 'a.example', rules: { seedUrls: Array(500_000).fill(0) } }],
    [routes.runnerProtocol.sendEvents, { id: owner.job.id, sequence: 2, events: Array(2_000_000).fill(0) }],
    [
      routes.runnerProtocol.sendEvents,
      { id: owner.job.id, sequence: 2, events: [found('A', { reproduction: Array(1_000_000).fill(0) })] },
    ],
  ];
  for (const [route, input] of requests) {
    const { status, body } = await send(route, owner, input);
    expect(status).toBe(422);
    expect(JSON.stringify(body).length).toBeLessThan(5000);
  }
});

test('of a batch with many bad events, only the first is explained', async () => {
  const events = [found('Good'), ...Array(50).fill({ type: 'coverage', rules: [{}], urls: [] })];
  const { body } = await send(routes.runnerProtocol.sendEvents, owner, {
    id: owner.job.id,
    sequence: 2,
    events,
  });
  expect(body.details).toEqual([{ path: 'events.1.rules.0.ruleId', message: 'Required' }]);
});

test.each(['credentials', 'config'])("an integration's %s cannot be nested without end", async (field) => {
  const body = `{"${field}": {"headers": ${'['.repeat(20_000)}${']'.repeat(20_000)}}}`;
  expect(
    await owner.account.http('PATCH', `/v1/integrations/${owner.ids.integrations}`, { body }),
  ).toMatchObject({
    status: 422,
    body: { details: [{ path: field, message: 'Nest it at most 10 levels deep' }] },
  });
});

test('a compressed body is measured after it is unpacked', async () => {
  const headers = { 'content-encoding': 'gzip' };
  const post = (body) => owner.account.http('POST', '/v1/targets', { headers, body });

  expect((await post(gzipSync(' '.repeat(2 * MEBIBYTE)))).status).toBe(413);
  expect(await post('not gzip')).toMatchObject({ status: 400, body: { code: 'malformed_request' } });
});

test('a path with a broken escape is a 404', async () => {
  expect(await owner.account.http('GET', '/v1/targets/%E0%A4%A')).toMatchObject({
    status: 404,
    body: { code: 'not_found' },
  });
});

test('ordinary mess just works: a byte-order mark, no content type, blank filters, an id in capitals', async () => {
  const created = await owner.account.http('POST', '/v1/targets/', {
    body: '\uFEFF{"domain": "messy.example"}',
  });
  expect(created.status).toBe(201);
  expect(
    (await owner.account.http('GET', `/v1/targets/${created.body.target.id.toUpperCase()}`)).status,
  ).toBe(200);
  expect((await owner.account.http('GET', '/v1/scans?status=&page=')).status).toBe(200);
});
