import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ACTIVE_WEAKNESSES, startDemoTarget } from '@sortie/demo-target';
import { ACTIVE, activeFindingsOf } from '../test-support/active.js';
import { scan } from '../test-support/engine.js';
import { memoryOf, verdictOf } from '../test-support/known-findings.js';

let demo, first, firstLog, memory;

beforeAll(async () => {
  demo = await startDemoTarget({ areas: ['blends'] });
  first = await scan(`${demo.url}/blends/`, ACTIVE);
  firstLog = demo.log.splice(0);
  const { findings, apps } = memoryOf(first);
  memory = { apps, findings: findings.filter(({ ruleId }) => ACTIVE_WEAKNESSES.includes(ruleId)) };
});
afterAll(() => demo.close());

async function again(options, { isFixed = false, broken } = {}) {
  for (const id of ACTIVE_WEAKNESSES) demo.setWeakness(id, !isFixed);
  demo.setBroken(broken);
  demo.log.length = 0;
  const result = await scan(`${demo.url}/blends/`, { ...memory, ...options });
  return {
    result,
    verdicts: Object.fromEntries(memory.findings.map((known) => [known.ruleId, verdictOf(result, known)])),
  };
}

const all = (verdict) => Object.fromEntries(ACTIVE_WEAKNESSES.map((id) => [id, verdict]));

test('finds each planted weakness once, and keeps nothing that it read', () => {
  expect(activeFindingsOf(first)).toEqual([
    'command-injection POST /blends/shelf batch',
    'path-traversal GET /blends/leaflet file',
    'reflected-xss POST /blends/label title',
    'sql-injection GET /blends/recipe name',
    'stored-xss POST /blends/reviews review',
    'template-injection POST /blends/label title',
  ]);
  expect(first.stdout).not.toMatch(/Teapot|Lapsang|bonfire/);
});

test('lists what it wrote, and the button that it left alone', () => {
  const listed = (wanted) =>
    first.routes
      .filter(({ outcome, method }) => outcome === wanted && method === 'POST')
      .map(({ detail }) => detail);
  expect(listed('written')).toEqual([
    'Test values in title, with the button "Preview the label".',
    'Test values in batch, with the button "Find the batch".',
    'Test values in review, with the button "Add the review".',
  ]);
  expect(listed('skipped')).toEqual([expect.stringContaining('"Clear all reviews" was not used')]);
  expect(firstLog.filter(({ body }) => body.includes('clear='))).toEqual([]);
});

test('nothing that it posts could cut a query short, widen it or delay it', () => {
  const posted = firstLog
    .flatMap(({ body }) => [...new URLSearchParams(body)])
    .filter(([name]) => name !== 'csrf');
  expect(posted.length).toBeGreaterThan(30);
  expect(
    posted.filter(([, value]) => /--|#|\/\*|;|\|\||\b(or|union|select|sleep|waitfor)\b/i.test(value)),
  ).toEqual([]);
  expect(
    firstLog.filter(({ target, body }) => target === '/blends/reviews' && body.includes('release')),
  ).toEqual([]);
});

test('a retest finds them again', async () => {
  expect((await again({ ...ACTIVE, isRetest: true })).verdicts).toEqual(all('still_present'));
});

test.each([true, false])('their sound twins are verified as fixed (retest: %s)', async (isRetest) => {
  expect((await again({ ...ACTIVE, isRetest }, { isFixed: true })).verdicts).toEqual(all('fixed'));
});

test.each([
  ['/blends/re', ['sql-injection', 'stored-xss']],
  ['/blends/l', ['reflected-xss', 'path-traversal', 'template-injection']],
  ['/blends/shelf', ['command-injection']],
])('with %s broken, nothing there is verified', async (broken, ids) => {
  const { verdicts } = await again({ ...ACTIVE, isRetest: true }, { isFixed: true, broken });
  expect(ids.map((id) => verdicts[id])).toEqual(ids.map(() => 'inconclusive'));
});

test('without active testing it sends none of this, covers none of it, and says why', async () => {
  const { result, verdicts } = await again({}, { isFixed: true });
  expect(verdicts).toEqual(all('inconclusive'));
  expect(new Set(memory.findings.map(result.reasonFor))).toEqual(
    new Set(['Only a scan with active testing can test it again.']),
  );
  expect(
    result.coverage.flatMap(({ rules }) => rules).filter(({ ruleId }) => ACTIVE_WEAKNESSES.includes(ruleId)),
  ).toEqual([]);
  const isProbe = ({ method, target }) => method !== 'GET' || /NULL|release|echo/.test(target);
  expect(demo.log.filter(isProbe)).toEqual([]);
  expect(
    result.routes.filter(({ method }) => method === 'POST').map(({ outcome, detail }) => [outcome, detail]),
  ).toEqual(Array(3).fill(['skipped', 'It may change data, so only active testing sends it.']));
});
