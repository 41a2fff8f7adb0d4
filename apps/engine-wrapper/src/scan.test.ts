import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { startDemoTarget } from '@sortie/demo-target';
import { readScanFile } from '@sortie/scan-formats';
import { eventually, hasPublicData, publicDataPath } from '@sortie/testing';
import { parseOptions } from './command/options.js';
import { WRAPPER_FILE } from './index.js';
import { wrap } from './test-support/engines.js';
import { credentialsFor, jobFor } from './test-support/jobs.js';
import { page, startSite, status } from './test-support/site.js';

// The scanner here is a shell script around the real curl.

const VISIT = 'curl -s -o /dev/null "$SORTIE_TARGET"';
const script = (text, ...options) => [...options, '--', 'sh', '-c', text];
const result = (url, fields) =>
  JSON.stringify({ 'template-id': 'found', info: { severity: 'low' }, 'matched-at': url, ...fields });
const reports = (...lines) => `printf '%s\\n' '${lines.join("' '")}' > "$SORTIE_REPORT"`;

test('findings are masked, and those about other origins or about refusals are left out with a warning', async () => {
  const site = await startSite({ '/': page('ok') });
  const lines = [
    result(`${site.url}/`, { request: 'GET / HTTP/1.1\r\nCookie: sid=abc123secret' }),
    result(new URL(site.url).host, { type: 'ssl' }),
    result('https://cdn.example/lib.js'),
    result(`${site.url}/admin`),
  ];
  const { error, findings, warnings, messages } = await wrap(
    jobFor(site.url, { rules: { excludePaths: ['/admin'] } }),
    script(
      `${VISIT}; ${VISIT}admin; echo "Using $SORTIE_PROXY_PASSWORD"; ${reports(...lines)}; exit 2`,
      '--exit-codes',
      '0,2',
    ),
  );

  expect(error).toBeUndefined();
  expect(findings.map(({ scope }) => scope)).toEqual(['page', 'site']);
  expect(findings[0].evidence).toContain('Cookie: sid=[redacted]');
  expect(warnings).toEqual({
    results_out_of_scope: expect.stringMatching(/2 locations.*cdn.example.*\/admin/),
  });
  expect(messages.slice(1)).toEqual([
    'Using [redacted]',
    'The guard let 1 request through, and refused 1 to an excluded path.',
  ]);
});

test('the target stays one argument, whatever it holds', async () => {
  const site = await startSite({ '*': page('[]') });
  const path = "/$(id);'&{proxyPassword}/?a={proxyPassword}|`id`";
  const { error } = await wrap(jobFor(site.url + path), [
    '--report',
    'stdout',
    '--',
    'curl',
    '-sg',
    '{target}',
  ]);

  expect(error).toBeUndefined();
  expect(site.targets()[0]).toBe("/$(id);'&%7BproxyPassword%7D/?a={proxyPassword}|`id`");
});

test.each([
  [VISIT, /^sh wrote no report to .*report.json/],
  [`${VISIT}; : > report.json`, /^sh wrote an empty report/],
  [`${VISIT}; echo 'Segmentation fault' > report.json`, /^sh wrote a report that cannot be read/],
  [`${VISIT}; echo '{"runs":null}' > report.json`, /run failed or is incomplete/],
  [`${VISIT}; echo [] > report.json; echo 'No licence' >&2; exit 3`, /code 3\. Its last output: No licence$/],
  [`${VISIT}; echo [] > report.json; kill -9 $$`, /killed by SIGKILL/],
  [`${VISIT} --noproxy '*'; echo [] > report.json`, /sent no request through the guard proxy/],
  [`${VISIT} -d a=1; echo [] > report.json`, /refused every request \(1 that may change data\)/],
  [`${VISIT}down; echo [] > report.json`, /never reached the target: it answered 503/],
])('%s is no clean result', async (text, reason) => {
  const site = await startSite({ '/': page('ok'), '/down': status(503) });
  expect((await wrap(jobFor(site.url), script(text))).error).toMatch(reason);
});

test('a missing program, and bad options, are named', async () => {
  const site = await startSite();
  expect((await wrap(jobFor(site.url), ['--', 'no-such-scanner'])).error).toMatch(
    /no-such-scanner could not be started/,
  );

  expect(() => parseOptions(['scanner'])).toThrow('after --');
  expect(() => parseOptions(['--coverage', 'burp', '--', 'x'])).toThrow('nuclei, zap, sarif');
  expect(() => parseOptions(['--exit-codes', '0,', '--', 'x'])).toThrow('0 to 255');
  expect(() => parseOptions(['--file', '../a=b', '--', 'x'])).toThrow('without a folder');
  expect(() => parseOptions(['--', 'x', '{url}'])).toThrow('{url} is not a placeholder');
  expect(() => parseOptions(script('curl {target}'))).toThrow('"$SORTIE_TARGET"');
});

test('a flood of output is cut short', async () => {
  const site = await startSite({ '/': page('ok') });
  const flood = `${VISIT}; head -c 1000000 /dev/zero | tr '\\0' a; echo; seq 50000; echo [] > report.json`;
  const { error, messages } = await wrap(jobFor(site.url), script(flood));

  expect(error).toBeUndefined();
  expect(messages).toHaveLength(503);
  expect(messages[1]).toHaveLength(1000);
});

/** A child that holds a connection of its own, which closes only when it dies. */
async function startTrap() {
  const trap = { isHeld: false, isReleased: false };
  const site = await startSite({
    '/': page('ok'),
    '/hold': (_, response) => {
      trap.isHeld = true;
      response.on('close', () => (trap.isReleased = true));
    },
  });
  return { trap, site, hold: `${VISIT}hold --noproxy '*' & wait` };
}

test('a tool that runs out of time is stopped with its children, and what it had written is kept', async () => {
  const { trap, site, hold } = await startTrap();
  const { error, findings } = await wrap(
    jobFor(site.url, { rules: { maxMinutes: 0.04 } }),
    script(`${VISIT}; ${reports(result(site.url), '{"template-id":')}; ${hold}`),
  );

  expect(error).toMatch(/ran out of time/);
  expect(findings).toHaveLength(1);
  await eventually(() => expect(trap.isReleased).toBe(true));
});

test('a wrapper that is killed takes its tool with it', async () => {
  const { trap, site, hold } = await startTrap();
  const TMPDIR = mkdtempSync(join(tmpdir(), 'sortie-test-'));
  const wrapper = spawn(process.execPath, [WRAPPER_FILE, ...script(hold)], {
    env: { ...process.env, TMPDIR },
  });
  wrapper.stdin.end(JSON.stringify(jobFor(site.url)));
  await eventually(() => expect(trap.isHeld).toBe(true));

  wrapper.kill('SIGKILL');
  await once(wrapper, 'exit');
  await eventually(() => expect(trap.isReleased).toBe(true));
  rmSync(TMPDIR, { recursive: true });
});

test('curl trusts the tunnel to an https target, and credentials cross untrusted TLS only if allowed', async () => {
  const demo = await startDemoTarget({ tls: true });
  const scanWith = async (credentials) =>
    (await wrap(jobFor(demo.url, { credentials }), script(`${VISIT} -f && echo [] > report.json`))).error;
  const login = credentialsFor(demo.url, { headers: { 'x-key': 'abcd' } });

  try {
    expect(await scanWith(undefined)).toBeUndefined();
    expect(await scanWith(login)).toMatch(/never reached the target: .*certificate is not trusted/);
    expect(await scanWith({ ...login, allowUntrustedCertificate: true })).toBeUndefined();
  } finally {
    await demo.close();
  }
});

(hasPublicData ? test : test.skip).each([
  ['nuclei-jsonl/scb_example-com-test.jsonl', 'https://example.com'],
  ['zap-json/scbold_example.com.json', 'https://www.example.com'],
])('the captured report %s gives the findings that its import gives', async (name, origin) => {
  const site = await startSite({ '/': page('ok') });
  const file = publicDataPath(`reports/${name}`);
  const imported = [];
  await readScanFile(createReadStream(file), { defaultUrl: origin, onResult: (each) => imported.push(each) });

  const moved = `${VISIT}; sed -E "s|${origin}(:443)?|${site.url}|g" "$0"`;
  const { error, findings } = await wrap(jobFor(site.url), [...script(moved, '--report', 'stdout'), file]);

  const identity = ({ tool, ruleId, scope, method, parameter }) => [tool, ruleId, scope, method, parameter];
  const onTarget = imported.filter(({ affectedUrl }) => affectedUrl.startsWith(origin));
  expect(error).toBeUndefined();
  expect(onTarget).not.toEqual([]);
  expect(findings.map(identity)).toEqual(onTarget.map(identity));
});

test('a login with no check is warned of without --coverage too, since a gate must not pass on it', async () => {
  const site = await startSite({ '/': page('ok') });
  const credentials = credentialsFor(site.url, { headers: { 'x-key': 'abcd' } });
  const command = script(`${VISIT}; ${reports(result(`${site.url}/`))}`);

  const { error, warnings } = await wrap(jobFor(site.url, { credentials }), command);
  expect(error).toBeUndefined();
  expect(warnings.login_unconfirmed).toMatch(/has no check/);
});
