import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { MAX_IMPORT_BYTES } from '@sortie/contracts';
import { MINUTE } from '@sortie/service-kit';
import { countStoredObjects, eventually, purgeStream } from '@sortie/testing';
import { expectRefusal, refusalOf } from '@sortie/harness/client';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { nucleiLine, sarif } from '@sortie/harness/scanner-files';

const platform = usePlatform();
const own = useOneTarget(platform);

const countUploads = () => countStoredObjects(platform.servers.natsUrl, 'sortie-files');
const scanRows = () =>
  platform.sql('scan-orchestrator', 'SELECT hidden FROM scans WHERE target_id = $1', [own.target.id]);
const manyLines = (count) =>
  Array.from({ length: count }, (_, n) => nucleiLine(`t${n}`, { response: 'x'.repeat(1000) })).join('');

const ENTITIES = `<?xml version="1.0"?>
<!DOCTYPE issues [<!ENTITY a "aaaaaaaaaa"><!ENTITY b "&a;&a;&a;&a;&a;&a;&a;&a;">]>
<issues burpVersion="1"><issue><name>&b;</name></issue></issues>`;

test.each([
  ['unknown', '{"hello": "world"}', 'unknown_format', /SARIF/],
  ['truncated', `${manyLines(3000)}{"template-id": "la`, 'invalid_file', /line 3,?001/i],
  ['truncated inside its gzip', gzipSync(manyLines(50)).subarray(0, -20), 'invalid_file', /gzip/i],
  [
    'over-nested',
    `{"version":"2.1.0","runs":[{"properties":${'['.repeat(100_000)}`,
    'invalid_file',
    /nest|deep/i,
  ],
  ['full of entities', ENTITIES, 'invalid_file', /entit/i],
])('a file that is %s is refused with its cause, and nothing is stored', async (_, file, code, cause) => {
  // An account's first file, good or bad, makes its key for secrets, which reading needs.
  await refusalOf(own.import('{'));
  await platform.untilQuiet();
  const before = await platform.dump();

  expect(await refusalOf(own.import(file))).toMatchObject({
    status: 422,
    code,
    message: expect.stringMatching(cause),
  });
  expect(await platform.dump()).toEqual(before);
  await eventually(async () => expect(await countUploads()).toBe(0));
});

function startUpload(headers) {
  return request(`${platform.origin}/v1/targets/${own.target.id}/imports`, {
    method: 'POST',
    headers: { 'x-api-key': own.account.apiKey, ...headers },
  }).on('error', () => undefined);
}

test('an oversized file is refused before it is sent', async () => {
  const upload = startUpload({ 'content-length': MAX_IMPORT_BYTES + 1 });
  upload.flushHeaders();
  const [response] = await once(upload, 'response');

  expect([response.statusCode, JSON.parse(await text(response)).error]).toEqual([
    413,
    expect.stringContaining('256 MiB'),
  ]);
  upload.destroy();
});

test('an upload that breaks off imports nothing, though what came is a whole file', async () => {
  const upload = startUpload();
  upload.write(manyLines(3000));
  await eventually(async () => expect(await countUploads()).toBeGreaterThan(0));
  upload.destroy();

  await eventually(async () => expect(await countUploads()).toBe(0));
  expect(await scanRows()).toEqual([]);
});

test('a form upload is told how to send the file, and any other content type is ignored', async () => {
  const send = (type) =>
    own.account.http('POST', `/v1/targets/${own.target.id}/imports`, {
      headers: { 'content-type': type },
      body: sarif([['a']]),
    });

  expect(await send('multipart/form-data; boundary=x')).toMatchObject({
    status: 400,
    body: { error: expect.stringContaining('--data-binary') },
  });
  expect((await send('application/x-www-form-urlencoded')).status).toBe(201);
});

test('cookies and tokens in a file are stored nowhere', async () => {
  const secrets = ['c00kieS3cretValue', 'bearerS3cretValue', 'setC00kieS3cret', 'queryS3cretValue'];
  const [cookie, bearer, setCookie, query] = secrets;
  await own.import(
    nucleiLine('a', {
      'matched-at': `https://app.example/a?access_token=${query}`,
      request: `GET /a?access_token=${query} HTTP/1.1\r\nCookie: sid=${cookie}\r\nAuthorization: Bearer ${bearer}\r\n\r\n`,
      response: `HTTP/1.1 200 OK\r\nSet-Cookie: sid=${setCookie}; HttpOnly\r\n\r\nHello ${cookie}`,
      'curl-command': `curl -H 'Cookie: sid=${cookie}' -H 'Authorization: Bearer ${bearer}' 'https://app.example/a'`,
    }),
  );

  await platform.untilQuiet();
  const everything = JSON.stringify([await platform.dump(), platform.logs.lines]);
  expect(everything).toContain('HttpOnly');
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
  await eventually(async () => expect(await countUploads()).toBe(0));
});

test('NUL, lone surrogates and a URL of 10 KB do not stop an import halfway', async () => {
  const odd = {
    info: { name: 'a\0b\ud800', severity: 'low' },
    'matched-at': `https://app.example/${'p'.repeat(10_000)}`,
  };
  const { summary } = await own.import(nucleiLine('first') + nucleiLine('odd', odd) + nucleiLine('last'));

  expect(summary.new).toBe(3);
  expect((await own.finding('a\uFFFDb\uFFFD')).affectedEndpoint).toBe(odd['matched-at']);
});

test('results merge across a large file', async () => {
  const worse = nucleiLine('t0', { info: { name: 'Worse', severity: 'critical' } });
  const { scan, summary } = await own.import(manyLines(4500) + worse);

  expect([summary.parsed, summary.new, scan.findingsCount.critical]).toEqual([4501, 4500, 1]);
});

test('an upload that NATS loses is an outage, and no fault of the file', async () => {
  const { release, outcome } = await holdImport();
  const waiting = refusalOf(own.import(nucleiLine('b')));
  await eventually(async () => expect(await countUploads()).toBe(2));
  await purgeStream(platform.servers.natsUrl, 'OBJ_sortie-files');
  await release();

  expect([(await outcome).summary.new, (await waiting).status]).toEqual([1, 503]);
});

/** Holds an import between its reservation and its commit, until `release`. */
async function holdImport() {
  const release = await platform.holdLock('findings', 'LOCK verdicts');
  const outcome = own.import(nucleiLine('a')).catch((error) => error);
  await eventually(async () => expect(await scanRows()).toEqual([{ hidden: true }]));
  return { release, outcome };
}

test('an import shows nothing until it has committed, and other requests go on', async () => {
  const { release, outcome } = await holdImport();
  expect((await own.account.api.scans.list()).total).toBe(0);
  expect(await own.states()).toEqual({});
  await expectRefusal(own.account.api.targets.delete({ id: own.target.id }), 409, 'target_has_scans');

  await release();
  expect(await outcome).toMatchObject({ summary: { new: 1 } });
});

test('an import that dies before its commit is dropped by the sweep', async () => {
  const { release, outcome } = await holdImport();
  const endBlocked = `SELECT pg_terminate_backend(pid) FROM pg_locks WHERE relation = 'verdicts'::regclass AND NOT granted`;
  await eventually(async () => expect(await platform.sql('findings', endBlocked)).toHaveLength(1));
  await release();
  expect(await outcome).toMatchObject({ status: 503 });

  platform.clock.advance(16 * MINUTE);
  await eventually(async () => expect(await scanRows()).toEqual([]));
  expect(await own.states()).toEqual({});
});

test('an import that commits while the orchestrator is away shows once it is back', async () => {
  const { release, outcome } = await holdImport();
  await platform.stopService('scan-orchestrator');
  await release();
  expect(await outcome).toMatchObject({ status: 503, message: expect.stringContaining('is imported') });

  platform.clock.advance(16 * MINUTE);
  await platform.startService('scan-orchestrator');
  await eventually(async () =>
    expect((await own.account.api.scans.list()).scans).toMatchObject([
      { status: 'completed', findingsCount: { high: 1 } },
    ]),
  );
});
