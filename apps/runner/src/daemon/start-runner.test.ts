import { chmodSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { eventually, isRunning } from '../test-support/processes.js';
import { titlesIn, told, useRig } from '../test-support/rig.js';
import { LOST, onFirst, refusal } from '../test-support/stand-in-server.js';

const rig = useRig();
const always = () => true;
const HANGING = 'tell({ pid: process.pid, directory: process.cwd() }); hang();';

describe('starting', () => {
  it('states its concurrency, and long-polls for jobs', async () => {
    await rig.start();
    await rig.server.until(() => rig.server.requestsOf('claim').length > 0);

    const [heartbeat] = rig.server.requests;
    expect(heartbeat.body).toMatchObject({ containerEngine: 'process', configuredConcurrency: 2 });
    expect(rig.server.requestsOf('claim')[0].url).toBe('/api/v1/runner/jobs/claim?wait=25');
  });

  it('rejects when its token is refused', async () => {
    await expect(rig.start({ token: 'svcr_wrong' })).rejects.toMatchObject({ name: 'ApiError', status: 401 });
  });

  it('rejects when the address answers, but not as a Sortie server', async () => {
    rig.server.intercept.heartbeat = () => ({ status: 200, body: { hello: 'world' } });
    await expect(rig.start()).rejects.toThrow(/breaks the runner protocol \(intervalSeconds/);
  });

  it('waits for a server that is away, and says so', async () => {
    rig.server.intercept.heartbeat = onFirst(always, () => LOST);
    await rig.start();
    expect(rig.logs[0]).toMatchObject({ level: 'warn', reason: expect.stringContaining('Could not reach') });
  });

  it('can be told to stop waiting', async () => {
    const stopping = new AbortController();
    rig.server.intercept.heartbeat = () => {
      stopping.abort(new Error('Enough'));
      return LOST;
    };
    await expect(rig.start({ signal: stopping.signal })).rejects.toThrow('Enough');
  });
});

describe('claiming', () => {
  it('gets the same job again when the reply to a claim is lost', async () => {
    rig.server.intercept.claim = onFirst(always, (usual) => usual().then(() => LOST));
    const record = await rig.run('');

    expect(await record.finished()).toEqual({ outcome: 'completed' });
    const [lost, repeated, next] = rig.server.requestsOf('claim').map(({ body }) => body.claimId);
    expect(repeated).toBe(lost);
    expect(next).not.toBe(lost);
  });

  it('claims only with a free slot', async () => {
    const [first, second] = [await rig.offer(HANGING), await rig.offer(HANGING)];
    const third = await rig.offer('');
    await rig.start({ concurrency: 2 });
    await Promise.all([told(first), told(second)]);
    expect(rig.server.requestsOf('claim')).toHaveLength(2);

    first.cancelRequested = true;
    expect(await third.finished()).toEqual({ outcome: 'completed' });
    expect(second.finish).toBeUndefined();
  });

  it('outlasts a refusal that is not about its token', async () => {
    rig.server.intercept.claim = onFirst(always, () => refusal('license_inactive'));
    const record = await rig.run('');
    expect(await record.finished()).toEqual({ outcome: 'completed' });
  });
});

describe('stopping', () => {
  it('fails its running jobs and leaves nothing behind', async () => {
    const record = await rig.run(HANGING);
    const { pid, directory } = await told(record);

    await rig.runner.stop();

    expect(record.finish).toEqual({
      outcome: 'failed',
      error: expect.stringContaining('the runner was stopped'),
    });
    expect(isRunning(pid)).toBe(false);
    expect(existsSync(directory)).toBe(false);
    await expect(rig.runner.done).resolves.toBeUndefined();
  });

  it('does not wait for ever on a silent server, and its next start delivers the rest', async () => {
    const record = await rig.run(
      `process.on('SIGTERM', () => { find('Last'); process.exit(0); }); ${HANGING}`,
    );
    const { pid } = await told(record);
    rig.server.intercept.events = () => new Promise(() => undefined);

    await rig.runner.stop();

    expect(isRunning(pid)).toBe(false);
    expect(rig.logs).toContainEqual(expect.objectContaining({ level: 'error', jobId: record.job.id }));

    rig.server.intercept = {};
    await rig.start();
    expect((await record.finished()).error).toContain('the runner was stopped');
    expect(titlesIn(record)).toEqual(['Last']);
  });

  it('stops scanning, and rejects `done`, when its token is revoked', async () => {
    const record = await rig.run(HANGING);
    const { pid } = await told(record);

    rig.server.intercept.heartbeat = () => refusal('unauthorized');

    await expect(rig.runner.done).rejects.toMatchObject({ status: 401 });
    await eventually(() => !isRunning(pid));
    expect(record.finish.error).toContain("refused the runner's token");
  });
});

describe('draining', () => {
  const drain = () => new AbortController();

  it('tells the server, claims nothing more, and exits once its scan has completed', async () => {
    const [draining, gate] = [drain(), join(rig.directory, 'gate')];
    const record = await rig.offer(
      `tell(1); const timer = setInterval(() => fs.existsSync(${JSON.stringify(gate)}) && clearInterval(timer), 20);`,
    );
    await rig.start({ drainSignal: draining.signal });
    await told(record);

    draining.abort();
    await rig.server.until(
      () => rig.server.requestsOf('heartbeat').filter(({ body }) => body.isStopping).length > 1,
    );
    const next = await rig.offer('');
    await rig.writeEngine('gate', '');
    await rig.runner.done;

    expect([record.finish, next.claimId]).toEqual([{ outcome: 'completed' }, undefined]);
  });

  it.each([
    ['its time is up', '0', () => rig.runner.done],
    ['it is told to stop', '3600', () => rig.runner.stop()],
  ])('ends its scans when %s', async (_, SVC_RUNNER_DRAIN_SECONDS, end) => {
    const draining = drain();
    const record = await rig.offer(HANGING);
    await rig.start({ drainSignal: draining.signal, env: { SVC_RUNNER_DRAIN_SECONDS } });
    await told(record);

    draining.abort();
    await end();
    expect(record.finish).toEqual({ outcome: 'failed', error: expect.stringContaining('was stopped') });
  });
});

describe('the spool', () => {
  it('is empty after a delivered scan, even in a deep folder', async () => {
    const SVC_RUNNER_SPOOL_DIR = join(rig.directory, process.platform === 'linux' ? 'deep'.repeat(40) : 's');
    const record = await rig.run(`find('One');`, {}, { SVC_RUNNER_SPOOL_DIR });
    await record.finished();
    await rig.runner.stop();
    expect(readdirSync(SVC_RUNNER_SPOOL_DIR)).toEqual([]);
  });

  it('is refused where others could write', async () => {
    mkdirSync(rig.spoolDir);
    chmodSync(rig.spoolDir, 0o770);
    await expect(rig.start()).rejects.toThrow(/not this user's alone.*SVC_RUNNER_SPOOL_DIR/);
  });

  it("sends no server another's results, and says that it has them", async () => {
    const leftover = join(rig.spoolDir, '0123456789ab-0123abcd-0123456789ab');
    mkdirSync(leftover, { recursive: true, mode: 0o700 });
    await rig.start();

    expect(existsSync(leftover)).toBe(true);
    expect(rig.logs).toContainEqual(expect.objectContaining({ level: 'warn', jobs: 1 }));
  });

  it("leaves a living runner's jobs alone", async () => {
    const record = await rig.run(HANGING);
    await told(record);
    const first = rig.runner;

    await (await rig.start()).stop();

    expect(record.finish).toBeUndefined();
    await first.stop();
    expect(record.finish.error).toContain('was stopped');
  });
});
