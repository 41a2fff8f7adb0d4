import { expect } from '@jest/globals';
import { routes } from '@sortie/contracts';
import { ApiError, toHttpRequest } from '@sortie/sdk';
import { eventually } from '@sortie/testing';
import { aRunnerState } from './factories.js';
import { ScriptedRunner } from './scripted-runner.js';

const RUNNING = { type: 'status', status: 'running' };

/** One account's client, and short cuts to the states that tests start from. */
export class Account {
  #targets = 0;

  constructor(platform, id, apiKey) {
    Object.assign(this, { platform, id, apiKey, api: platform.client({ apiKey }) });
  }

  http(method, path, options = {}) {
    return this.platform.http(method, path, {
      ...options,
      headers: { 'x-api-key': this.apiKey, ...options.headers },
    });
  }

  /** Calls a route of `scans` as an older client does, and holds the reply to the older contract. */
  async older(name, input, headers) {
    const route = routes.scans[name];
    const { method, path, body } = toHttpRequest(route, input);
    const reply = await this.http(method, `/v1${path}`, { body, headers });
    if (reply.status >= 400) throw new ApiError(reply.status, reply.body);
    expect(reply.status).toBe(route.status ?? 200);
    expect(route.creditOutput.parse(reply.body)).toEqual(reply.body);
    return reply.body;
  }

  addCredits(amount, options) {
    return this.platform.admin.addCredits({ id: this.id, amount }, options);
  }

  setLicense(license) {
    return this.platform.admin.updateAccount({ id: this.id, license });
  }

  /** Its host is only ever stored: scripted runners connect to nothing. */
  async newTarget(fields = {}) {
    return (await this.api.targets.create({ domain: `app${++this.#targets}.example`, ...fields })).target;
  }

  async newRunner({ name, network, concurrency = 2 } = {}) {
    const state = aRunnerState({ configuredConcurrency: concurrency });
    const { token: enrollmentToken } = await this.api.runners.createEnrollmentToken({ name, network });
    const { runner, token } = await this.platform
      .client()
      .runnerProtocol.enroll({ enrollmentToken, ...state });
    return new ScriptedRunner(this.platform, runner.id, token, state);
  }

  async newScan(target, fields = {}) {
    return (await this.api.scans.create({ targetId: target.id, ...fields })).scan;
  }

  /** A scan that a runner has claimed, with a new target and runner unless they are given. It may overlap others. */
  async claimedJob({ target, runner, ...fields } = {}) {
    target ??= await this.newTarget();
    runner ??= await this.newRunner();
    await runner.heartbeat();
    const { waitingFor } = await this.newScan(target, { runnerId: runner.id, ...fields });
    if (waitingFor) await this.#makeStale(target);
    return Object.assign(await runner.claim(), { target, runner });
  }

  /** Two scans of a target overlap only when the earlier has gone stale. Its runner may still upload and finish. */
  #makeStale({ id }) {
    return this.platform.sql(
      'scan-orchestrator',
      `UPDATE scans SET status = 'stale', stop_requested_at = NULL
       WHERE target_id = $1 AND status IN ('running', 'stale') AND sealed_at IS NULL`,
      [id],
    );
  }

  async runningJob(options) {
    const job = await this.claimedJob(options);
    await job.send([RUNNING]);
    return job;
  }

  /** A settled scan that reported these events. */
  async completedJob(events, options) {
    return this.end(await this.claimedJob(options), [RUNNING, ...events]);
  }

  /** Sends a running job's last events, and waits for it to settle. */
  async end(job, events, outcome = 'completed') {
    await job.send(events);
    await job.finish(outcome);
    await this.untilStatus(job.scanId, outcome);
    return job;
  }

  changes({ scanId }) {
    return this.api.findings.listChanges({ scanId });
  }

  async scan(id) {
    return (await this.api.scans.get({ id })).scan;
  }

  statuses(scans) {
    return Promise.all(scans.map(async ({ id, scanId }) => (await this.scan(scanId ?? id)).status));
  }

  untilStatus(id, status) {
    return eventually(async () => {
      const scan = await this.scan(id);
      expect(scan).toMatchObject({ status });
      return scan;
    });
  }

  async scanFindings(scanId, filters = {}) {
    return (await this.api.findings.listForScan({ scanId, limit: 100, ...filters })).findings;
  }

  /** A running scan's findings, once so many are readable. */
  untilStored({ scanId }, count) {
    return eventually(async () => {
      const findings = await this.scanFindings(scanId);
      expect(findings).toHaveLength(count);
      return findings;
    });
  }

  triage({ scanId, id }, userStatus) {
    return this.api.findings.setStatus({ scanId, findingId: id, userStatus });
  }

  async openFindingsCount(id) {
    return (await this.api.targets.get({ id })).target.openFindingsCount;
  }

  async targetFindings(targetId, filters = {}) {
    return (await this.api.findings.listForTarget({ targetId, ...filters })).findings;
  }

  /** A target's finding with its history, by its title. */
  async finding({ id: targetId }, title) {
    const all = await this.targetFindings(targetId, { includeArchived: true });
    const { id } = all.find((finding) => finding.title === title);
    return (await this.api.findings.get({ targetId, id })).finding;
  }

  async update(target, title, triage) {
    const { id } = await this.finding(target, title);
    return (await this.api.findings.update({ targetId: target.id, id, ...triage })).finding;
  }

  /** `{ title: 'status/presence' }` for each of a target's findings. */
  async states({ id }) {
    const all = await this.targetFindings(id, { includeArchived: true });
    return Object.fromEntries(
      all.map(({ title, userStatus, lifecycle }) => [title, `${userStatus}/${lifecycle.presence}`]),
    );
  }

  import({ id: targetId }, file, query = {}, options = {}) {
    return this.api.imports.create({ targetId, file, ...query }, options);
  }
}
