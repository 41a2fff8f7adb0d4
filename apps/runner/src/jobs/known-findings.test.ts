import { randomUUID } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { told, useRig } from '../test-support/rig.js';
import { LOST, onFirst, refusal } from '../test-support/stand-in-server.js';

const rig = useRig();

const knownFinding = (index) => ({
  id: randomUUID(),
  title: 'A folder lists its files',
  severity: 'medium',
  tool: 'sortie',
  ruleId: 'directory-listing',
  cweId: 'CWE-548',
  scope: 'page',
  method: null,
  parameter: null,
  affectedUrl: `http://app.invalid/folder-${index}/`,
  locations: [`http://app.invalid/folder-${index}/`],
});

it('hands the engine a long list of known findings', async () => {
  const record = await rig.offer('tell([job.findings.length, job.findings.at(-1)]);', { isRetest: true });
  record.knownFindings = Array.from({ length: 20_000 }, (_, index) => knownFinding(index));
  await rig.start();

  expect(await told(record)).toEqual([20_000, record.knownFindings.at(-1)]);
});

it('hands the engine the feed of libraries, but none of its code', async () => {
  const record = await rig.offer('tell(job.retireJs);');
  record.retireJs = { widgets: { vulnerabilities: [], extractors: { uri: ['a'], func: ['b()'] } } };
  await rig.start();

  expect(await told(record)).toEqual({ widgets: { vulnerabilities: [], extractors: { uri: ['a'] } } });
});

it('keeps back a URL that had a secret masked, since its 404 would pass for a fix', async () => {
  const [partly, wholly] = [knownFinding(1), knownFinding(2)];
  const [masked, escaped] = ['http://app.invalid/[redacted]/', 'http://app.invalid/?key=%5Bredacted%5D'];
  const record = await rig.offer('tell(job.findings);');
  record.knownFindings = [
    { ...partly, affectedUrl: masked, locations: [masked, ...partly.locations] },
    { ...wholly, affectedUrl: escaped, locations: [escaped] },
  ];
  await rig.start();

  expect(await told(record)).toEqual([partly]);
});

it.each([
  ['the reply is lost', () => LOST],
  ['the server is busy', () => refusal('service_unavailable')],
])('asks again when %s', async (_, answer) => {
  rig.server.intercept.findings = onFirst(() => true, answer);
  const record = await rig.run('tell(job.findings);', { isRetest: true });

  expect(await told(record)).toEqual([]);
  expect(rig.server.requestsOf('findings')).toHaveLength(2);
});

it('keeps its lease while it waits for the list, and can be cancelled', async () => {
  rig.server.intercept.findings = () => new Promise(() => undefined);
  const record = await rig.run('tell(job);');
  await rig.server.until(() => record.batches.length >= 2);

  record.cancelRequested = true;

  expect(await record.finished()).toEqual({ outcome: 'cancelled' });
  expect(record.events()).toEqual([]);
});

describe.each([
  ['refused', () => refusal('not_found')],
  ['malformed', () => ({ status: 200, body: { findings: [{ id: 1 }] } })],
])('when the list is %s', (_, answer) => {
  it('a retest fails before it touches the target', async () => {
    rig.server.intercept.findings = answer;
    const record = await rig.run('tell(job);', { isRetest: true });

    expect(await record.finished()).toEqual({
      outcome: 'preflight_failed',
      error: expect.stringContaining('could not fetch the findings to retest'),
    });
    expect([record.events(), rig.targetConnections]).toEqual([[], 0]);
  });

  it('a full scan goes on, with a warning', async () => {
    rig.server.intercept.findings = answer;
    const record = await rig.run('tell(job);');

    expect(await record.finished()).toEqual({ outcome: 'completed' });
    expect(await told(record)).toEqual({ ...record.job, addresses: expect.any(Object) });
    expect(record.events('warning')).toMatchObject([{ code: 'known_findings_unavailable' }]);
  });
});
