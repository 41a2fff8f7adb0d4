import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { startDemoTarget, TLS_WEAKNESSES, WEAKNESSES } from '@sortie/demo-target';
import { SEVERITIES } from '@sortie/domain';
import { scan } from './test-support/engine.js';

const switchOnOnly = (demo, on) => WEAKNESSES.forEach((id) => demo.setWeakness(id, on.includes(id)));

describe('the demo over plain HTTP', () => {
  let demo;
  let first;

  beforeAll(async () => {
    demo = await startDemoTarget();
    first = await scan(demo.url);
  });
  afterAll(() => demo.close());

  test('shows every weakness that needs no TLS, at every severity, and draws no warning', () => {
    expect(first.ruleIds).toEqual(WEAKNESSES.filter((id) => !TLS_WEAKNESSES.includes(id)).sort());
    expect(new Set(first.findings.map(({ severity }) => severity))).toEqual(new Set(SEVERITIES));
    expect(first.warnings).toEqual({});
  });

  test('gets one finding for each weakness', () => {
    expect(first.stdout).toContain(`Findings: ${WEAKNESSES.length - TLS_WEAKNESSES.length}.`);
  });

  test('shows nothing, and draws no warning, with all of them off', async () => {
    const sound = await startDemoTarget();
    switchOnOnly(sound, []);
    const { findings, warnings } = await scan(sound.url).finally(() => sound.close());
    expect({ findings, warnings }).toEqual({ findings: [], warnings: {} });
  });

  test('gets findings that can be acted on', () => {
    for (const finding of first.findings) {
      expect(finding).toMatchObject({
        tool: 'sortie',
        cweId: expect.stringMatching(/^CWE-/),
        cvssVector: expect.stringMatching(/^CVSS:/),
        evidence: expect.stringMatching(/\w/),
        remediation: expect.stringMatching(/\w/),
        reproduction: [expect.stringMatching(/^curl /), expect.any(String)],
      });
    }
  });

  test('has its secrets masked', () => {
    // Every secret in the demo, cookie values too, starts with this.
    expect(first.stdout).not.toContain('fake-');
    expect(first.findingsOf('exposed-env-file')[0].evidence).toContain('PAYMENT_API_KEY=********');
  });

  test('gets the same findings from a second scan', async () => {
    expect((await scan(demo.url)).findings).toEqual(first.findings);
  });

  test('is reached through its sitemap, its script and its OpenAPI document', async () => {
    const { coverage, findings } = await scan(demo.url, {
      rules: { openApiUrl: `${demo.url}/openapi.json` },
    });
    const reached = [
      ...coverage.flatMap(({ urls }) => urls),
      ...findings.map(({ affectedUrl }) => affectedUrl),
    ];
    const paths = reached.map((url) => new URL(url).pathname);
    expect(paths).toEqual(expect.arrayContaining(['/wholesale', '/api/profile', '/api/gardens/uji']));
  });

  test('sees progress rise to 100', () => {
    const percents = first.events.filter(({ type }) => type === 'progress').map(({ percent }) => percent);
    expect(percents).toEqual(percents.toSorted((a, b) => a - b));
    expect(percents.at(-1)).toBe(100);
  });
});

describe('the demo over TLS', () => {
  let demo;
  let folder;
  let env;
  let allOn;

  beforeAll(async () => {
    demo = await startDemoTarget({ tls: true });
    folder = await mkdtemp(join(tmpdir(), 'sortie-engine-'));
    env = { NODE_EXTRA_CA_CERTS: join(folder, 'authority.pem') };
    await writeFile(env.NODE_EXTRA_CA_CERTS, demo.certificateAuthority);
    allOn = await scan(demo.url, { env });
  });
  afterAll(() => Promise.all([demo.close(), rm(folder, { recursive: true })]));

  test('shows every weakness', () => {
    expect(allOn.ruleIds).toEqual([...WEAKNESSES].sort());
  });

  test('shows nothing with all of them off, and every fix is proven where the finding was', async () => {
    switchOnOnly(demo, []);
    const allOff = await scan(demo.url, { env });
    expect(allOff.findings).toEqual([]);
    // That form's page looks like a login in another page's place, which only a revisit can rule out.
    expect(allOn.findings.filter((finding) => !allOff.covers(finding))).toEqual(
      allOn.findingsOf('password-over-http'),
    );
  });

  // Each weakness gets a different three of seven scans to be on in. So for any two, some scan has the first
  // on and the second off, which shows each switch to be independent in 7 scans rather than 25.
  const SCANS = [0, 1, 2, 3, 4, 5, 6];
  const triples = SCANS.flatMap((a) =>
    SCANS.slice(a + 1).flatMap((b) => SCANS.slice(b + 1).map((c) => [a, b, c])),
  );

  test.each(SCANS)('shows exactly the weaknesses that are on, in mix %i', async (mix) => {
    const on = WEAKNESSES.filter((_, index) => triples[index].includes(mix));
    switchOnOnly(demo, on);
    expect((await scan(demo.url, { env })).ruleIds).toEqual(on.sort());
  });

  test('is still scanned when its certificate is untrusted or for another host', async () => {
    switchOnOnly(demo, ['open-redirect']);
    expect((await scan(demo.url)).ruleIds).toEqual(['open-redirect', 'untrusted-certificate']);
    expect((await scan(`https://127.0.0.1:${demo.port}`, { env })).ruleIds).toEqual([
      'certificate-name-mismatch',
      'open-redirect',
    ]);
  });
});
