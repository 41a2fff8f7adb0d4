import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { startDemoTarget, WEAKNESSES } from '@sortie/demo-target';
import { jobFor, runEngine, scan } from '../test-support/engine.js';
import { identityOf, knownAfter, rescan, retest, verdictOf } from '../test-support/known-findings.js';

let demo;
let folder;
let env;
let first;
let known;

const switchAll = (on) => WEAKNESSES.forEach((id) => demo.setWeakness(id, on));
const knownOf = (id) => known.find(({ ruleId }) => ruleId === id);

beforeAll(async () => {
  demo = await startDemoTarget({ tls: true });
  folder = await mkdtemp(join(tmpdir(), 'sortie-engine-'));
  env = { NODE_EXTRA_CA_CERTS: join(folder, 'authority.pem') };
  await writeFile(env.NODE_EXTRA_CA_CERTS, demo.certificateAuthority);
  first = await scan(demo.url, { env });
  known = knownAfter(first);
});
beforeEach(() => {
  switchAll(true);
  demo.setBroken(undefined);
});
afterAll(() => Promise.all([demo.close(), rm(folder, { recursive: true })]));

test.each(WEAKNESSES)('a retest of %s finds it alone, and then proves it fixed', async (id) => {
  const finding = knownOf(id);
  const on = await retest(demo.url, [finding]);
  expect(knownAfter(on).map(identityOf)).toEqual([identityOf(finding)]);
  expect(knownAfter(on)[0].locations).toEqual(expect.arrayContaining(finding.locations));

  demo.setWeakness(id, false);
  const off = await retest(demo.url, [finding]);
  expect([off.findings, verdictOf(off, finding)]).toEqual([[], 'fixed']);

  for (const { coverage, warnings } of [on, off]) {
    expect(coverage.flatMap(({ rules }) => rules).filter(({ ruleId }) => ruleId !== id)).toEqual([]);
    expect(warnings).toEqual({});
  }
});

describe('a full scan that knows the findings', () => {
  let on;
  let off;

  beforeAll(async () => {
    switchAll(true);
    on = await rescan(demo.url, known, { env });
    switchAll(false);
    off = await rescan(demo.url, known, { env });
  });

  test.each(WEAKNESSES)('finds %s again, and then proves it fixed', (id) => {
    expect([on, off].map((result) => verdictOf(result, knownOf(id)))).toEqual(['still_present', 'fixed']);
  });

  test('reports just what the first scan did, and draws no warning', () => {
    const locations = ({ findings }) => findings.map((one) => `${identityOf(one)} ${one.affectedUrl}`).sort();
    expect(locations(on)).toEqual(locations(first));
    expect([off.findings, on.warnings, off.warnings]).toEqual([[], {}, {}]);
  });
});

test('a retest proves an untrusted certificate fixed, and finds a wrong name again', async () => {
  switchAll(false);
  const byAddress = `https://127.0.0.1:${demo.port}`;
  const findings = knownAfter(await scan(byAddress));
  const result = await retest(byAddress, findings, { env });

  expect(findings.map((finding) => [finding.ruleId, verdictOf(result, finding)])).toEqual([
    ['certificate-name-mismatch', 'still_present'],
    ['untrusted-certificate', 'fixed'],
  ]);
});

test('a broken page keeps open only the findings that list it', async () => {
  switchAll(false);
  demo.setBroken('/search');
  const result = await retest(demo.url, known, { env });

  const isOnSearch = ({ locations }) => locations.some((url) => url.includes('/search'));
  expect(known.filter((finding) => verdictOf(result, finding) !== 'fixed')).toEqual(known.filter(isOnSearch));
  expect(result.warnings).toEqual({ locations_not_judged: expect.stringContaining('at /search.') });

  const percents = result.events.filter(({ type }) => type === 'progress').map(({ percent }) => percent);
  expect(percents).toEqual(percents.toSorted((a, b) => a - b));
  expect(percents.at(-1)).toBe(100);
});

test('a retest of an app that is broken throughout fails, and covers nothing', async () => {
  switchAll(false);
  demo.setBroken('/');
  const result = await runEngine(jobFor(demo.url, { isRetest: true, findings: known }), { env });
  expect(result).toMatchObject({ exitCode: 1, coverage: [], stderr: expect.stringContaining('(5xx)') });
});
