import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_BATCH_EVENTS } from '@sortie/contracts';
import { describe, expect, it } from '@jest/globals';
import { eventually, isRunning } from '../test-support/processes.js';
import { titlesIn, told, useRig } from '../test-support/rig.js';
import { LOST, onFirst, refusal, RUNNER_TOKEN } from '../test-support/stand-in-server.js';

const rig = useRig();
const holdsFinding = ({ events }) => events.some(({ type }) => type === 'finding');
const HANGING = 'tell({ pid: process.pid }); hang();';

describe('uploading', () => {
  it('says that it is running, streams the events in order, and finishes', async () => {
    const record = await rig.run(`
      tell(job);
      console.log('');
      emit({ type: 'status', status: 'provisioning' });
      find('First');
      process.stdout.write(JSON.stringify({ type: 'progress', percent: 100 }));
    `);

    expect(await record.finished()).toEqual({ outcome: 'completed' });
    expect(record.events().map(({ type }) => type)).toEqual(['status', 'message', 'finding', 'progress']);
    expect(record.events('status')).toEqual([{ type: 'status', status: 'running' }]);
    expect(await told(record)).toEqual({
      ...record.job,
      findings: [],
      maskedFindings: [],
      addresses: { classes: ['loopback'], ranges: [] },
    });
  });

  it("renews a quiet engine's lease with empty batches", async () => {
    const record = await rig.run(HANGING);
    await rig.server.until(() => record.batches.filter((batch) => batch.length === 0).length >= 2);
    expect(record.finish).toBeUndefined();
  });

  it('splits a large output into batches that the server accepts', async () => {
    const record = await rig.run(`
      for (let n = 0; n < 80; n++) find(String(n), { evidence: 'é'.repeat(60_000) });
      process.stdout.write('{"type":"progress","percent":1}\\n'.repeat(${MAX_BATCH_EVENTS * 2.5}));
    `);

    expect(await record.finished()).toEqual({ outcome: 'completed' });
    expect(titlesIn(record)).toEqual(Array.from({ length: 80 }, (_, n) => String(n)));
    expect(record.events('finding').every(({ finding }) => /^é{60000}$/.test(finding.evidence))).toBe(true);
    expect(record.events('progress')).toHaveLength(MAX_BATCH_EVENTS * 2.5);
  });

  it.each([
    ['its reply is lost', (usual) => usual() && LOST],
    ['the server is busy', () => refusal('service_unavailable')],
    ['a proxy finds no server', () => ({ status: 404, body: 'page not found' })],
    ['a proxy shows a maintenance page', () => ({ status: 200 })],
  ])('repeats a batch exactly when %s', async (_, answer) => {
    rig.server.intercept.events = onFirst(holdsFinding, answer);
    const record = await rig.run(`find('First'); setTimeout(() => find('Second'), 300);`);

    expect(await record.finished()).toEqual({ outcome: 'completed' });
    const [first, repeated] = rig.server.requestsOf('events').filter(({ body }) => holdsFinding(body));
    expect(repeated.raw).toBe(first.raw);
    expect(titlesIn(record)).toEqual(['First', 'Second']);
  });

  it('repeats a finish whose reply is lost', async () => {
    rig.server.intercept.finish = onFirst(Boolean, () => LOST);
    const record = await rig.run('');
    expect(await record.finished()).toEqual({ outcome: 'completed' });
  });

  it('does not call a scan completed when the server refused its results', async () => {
    rig.server.intercept.events = onFirst(holdsFinding, () => refusal('validation_failed'));
    const record = await rig.run(`find('Refused');`);
    expect(await record.finished()).toEqual({
      outcome: 'failed',
      error: expect.stringContaining('validation_failed'),
    });
  });

  it('keeps its tokens out of uploads and logs, even if an engine learns them', async () => {
    const leak = join(rig.directory, 'leak');
    const record = await rig.offer(`
      const tokens = fs.readFileSync(${JSON.stringify(leak)}, 'utf8');
      find('Leak', { evidence: tokens });
      console.error(tokens);
      process.exitCode = 1;
    `);
    await rig.writeEngine('leak', `${RUNNER_TOKEN} ${record.token}`);
    await rig.start();

    expect((await record.finished()).error).toContain('[redacted] [redacted]');
    await rig.runner.stop();
    const everything = JSON.stringify([rig.server.requests, rig.logs]);
    expect(everything).not.toContain(RUNNER_TOKEN);
    expect(everything).not.toContain(record.token);
  });
});

describe('cancellation', () => {
  it('never starts the engine if the scan was cancelled before it ran', async () => {
    const marker = join(rig.directory, 'started');
    const record = await rig.offer(`fs.writeFileSync(${JSON.stringify(marker)}, '');`);
    record.cancelRequested = true;
    await rig.start();

    expect(await record.finished()).toEqual({ outcome: 'cancelled' });
    expect(existsSync(marker)).toBe(false);
  });

  it("obeys a heartbeat, and uploads the engine's last words", async () => {
    const record = await rig.run(
      `process.on('SIGTERM', () => { find('Last'); process.exit(0); }); ${HANGING}`,
    );
    await told(record);

    rig.server.cancelJobIds = [record.job.id];

    expect(await record.finished()).toEqual({ outcome: 'cancelled' });
    expect(titlesIn(record)).toEqual(['Last']);
  });

  it('kills an engine that ignores SIGTERM, and its child', async () => {
    const record = await rig.run(`
      process.on('SIGTERM', () => {});
      const child = spawn('sh', ['-c', 'trap "" TERM; echo; exec sleep 60']);
      child.stdout.once('data', () => tell([process.pid, child.pid]));
      hang();
    `);
    const pids = await told(record);
    expect(pids.map(isRunning)).toEqual([true, true]);

    record.cancelRequested = true;

    expect(await record.finished()).toEqual({ outcome: 'cancelled' });
    await eventually(() => !pids.some(isRunning));
  });
});

describe('limits', () => {
  it('stops at the time limit', async () => {
    const record = await rig.run(HANGING, { rules: { maxMinutes: 0.002 } });
    expect(await record.finished()).toEqual({
      outcome: 'failed',
      error: expect.stringContaining('time limit'),
    });
  });

  it.each(['lease_lost', 'unauthorized', 'not_found'])('drops the job on %s', async (code) => {
    const record = await rig.run(HANGING);
    const { pid } = await told(record);

    rig.server.intercept.events = () => refusal(code);

    await eventually(() => rig.logs.some(({ level }) => level === 'error'));
    expect(isRunning(pid)).toBe(false);
    expect(rig.server.requestsOf('finish')).toEqual([]);
  });

  it('stops scanning when it cannot renew its lease, and reports once the server is back', async () => {
    const record = await rig.run(
      `process.on('SIGTERM', () => { find('Held'); process.exit(0); }); ${HANGING}`,
    );
    const { pid } = await told(record);

    rig.server.intercept.events = () => LOST;
    await eventually(() => !isRunning(pid));
    rig.server.intercept = {};

    expect(await record.finished()).toEqual({
      outcome: 'failed',
      error: expect.stringContaining('could not renew its lease'),
    });
    expect(titlesIn(record)).toEqual(['Held']);
  });
});
