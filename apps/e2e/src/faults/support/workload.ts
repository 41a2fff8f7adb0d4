import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { hasEnded, integrationEvent } from '@sortie/contracts';
import { eventually } from '@sortie/testing';
import { aRunnerState, found } from '@sortie/harness/factories';
import { sarif } from '@sortie/harness/scanner-files';
import { TIMEOUT_SECONDS } from './installation.js';

/** The real runner is in the default network, and so never gets a scan of these made-up hosts. */
const NETWORK = 'scripted';
const TARGETS = 6;
const RUNNERS = 3;
const BATCHES = 2;
/** Between the rounds of each kind of work, so that two cores keep up. */
const PAUSE_MS = 1500;
const HOUR_MS = 3_600_000;
const TRIAGE_STATUSES = ['in_progress', 'false_positive', 'accepted_risk'];

/** Keeps every kind of work under way, and writes down exactly what the platform acknowledged. */
export class Workload {
  /** Scans that were asked for, and those by the real runner among them. */
  scanIds = [];
  realScanIds = [];
  importIds = [];
  /** The rule of each finding that was acknowledged, by scan. */
  findings = new Map();
  /** The acknowledged status, by finding. */
  triage = new Map();
  slots = [];

  #moments = new EventEmitter();
  #producers = [];
  #runners = [];
  #isProducing = true;
  #isRunning = true;
  #untriaged = [];
  #rounds = 0;

  constructor(installation, client) {
    Object.assign(this, { installation, client });
  }

  async start(demoUrl, receiver) {
    const { client } = this;
    const newTarget = async (fields) => (await client.call((api) => api.targets.create(fields))).target;
    this.demo = await newTarget({ domain: demoUrl });
    this.targets = await Promise.all(
      Array.from({ length: TARGETS }, (_, index) =>
        newTarget({ domain: `app${index}.example`, network: NETWORK }),
      ),
    );
    await client.call((api) =>
      api.integrations.create({
        provider: 'webhook',
        name: 'Everything',
        credentials: { url: receiver.url, secret: receiver.secret },
        enabledEvents: integrationEvent.options,
      }),
    );

    for (let count = 0; count < RUNNERS; count++) {
      const token = await this.#enroll();
      this.#runners.push(
        this.#repeat(
          () => this.#isRunning,
          0,
          () => this.#runNextJob(token),
        ),
      );
    }
    this.#producers = [
      () => this.#scan(this.#nextTarget()),
      async () => this.realScanIds.push(await this.#scan(this.demo)),
      () => this.#import(this.#nextTarget()),
      () => this.#triage(),
      () => this.#fireSlot(this.#nextTarget()),
    ].map((round) => this.#repeat(() => this.#isProducing, PAUSE_MS, round));
  }

  /** Starts nothing more, and sees through what has been started. */
  async finish() {
    this.#isProducing = false;
    await Promise.all(this.#producers);
    while (this.#untriaged.length > 0) await this.#noteFailure(this.#triage());
    this.#isRunning = false;
    await Promise.all(this.#runners);
  }

  announce(moment) {
    this.#moments.emit(moment);
  }

  /** Starts extra work that leads to the moment, since earlier faults may have stalled the rest. False if it does not come. */
  untilMoment(moment, seconds) {
    const hasCome = once(this.#moments, moment, { signal: AbortSignal.timeout(seconds * 1000) });
    const leadUp = async (target) => {
      if (moment === 'slot') return this.#fireSlot(target);
      if (['scan', 'batch', 'finish'].includes(moment)) return this.#scan(target);
      await this.#import(target);
      return this.#triage();
    };
    this.#producers.push(this.#noteFailure(leadUp(this.#nextTarget())));
    return hasCome.then(
      () => true,
      () => false,
    );
  }

  #noteFailure(work) {
    return work.catch((error) => this.client.surprises.push(error.stack));
  }

  async #repeat(goesOn, pauseMs, round) {
    while (goesOn()) {
      await this.#noteFailure(round());
      await delay(pauseMs);
    }
  }

  #nextTarget() {
    return this.targets[this.#rounds++ % TARGETS];
  }

  #callAt(moment, request, credentials) {
    return this.client.call((api) => {
      this.announce(moment);
      return request(api);
    }, credentials);
  }

  async #poll(what, request) {
    const deadline = performance.now() + TIMEOUT_SECONDS * 1000;
    while (performance.now() < deadline) {
      const result = await this.client.call(request);
      if (result) return result;
      await delay(PAUSE_MS / 3);
    }
    throw new Error(`Waited in vain for ${what}`);
  }

  #untilEnded(id) {
    return this.#poll(`the scan ${id} to end`, async (api) =>
      hasEnded((await api.scans.get({ id })).scan.status),
    );
  }

  async #scan({ id: targetId }) {
    const options = { idempotencyKey: randomUUID() };
    const { scan } = await this.#callAt('scan', (api) =>
      api.scans.create({ targetId, queue: true }, options),
    );
    this.scanIds.push(scan.id);
    await this.#untilEnded(scan.id);
    return scan.id;
  }

  async #enroll() {
    const { client } = this;
    const { token: enrollmentToken } = await client.call((api) =>
      api.runners.createEnrollmentToken({ network: NETWORK }),
    );
    return (await client.call((api) => api.runnerProtocol.enroll({ enrollmentToken, ...aRunnerState() }), {}))
      .token;
  }

  async #runNextJob(token) {
    const claimId = randomUUID();
    const claim = await this.client.call((api) => api.runnerProtocol.claimJob({ claimId, wait: 2 }), {
      token,
    });
    if (!claim) return;

    const { id, scanId, target } = claim.job;
    const credentials = { token: claim.jobToken };
    const acknowledged = [];
    this.findings.set(scanId, acknowledged);

    let sequence = 0;
    const send = (events) => {
      const batch = { id, sequence: ++sequence, events };
      return this.#callAt('batch', (api) => api.runnerProtocol.sendEvents(batch), credentials);
    };
    await send([{ type: 'status', status: 'running' }]);
    for (let batch = 0; batch < BATCHES; batch++) {
      // One that is new, and one that all of the target's scans find, and so race to update.
      const rules = [`${scanId}-${batch}`, `recurring-${batch}`];
      await send(rules.map((rule) => found(rule, { affectedUrl: target.scanUrl })));
      acknowledged.push(...rules);
    }
    const report = { id, outcome: 'completed', lastSequence: sequence };
    await this.#callAt('finish', (api) => api.runnerProtocol.finishJob(report), credentials);
  }

  async #import({ id: targetId }) {
    const idempotencyKey = randomUUID();
    const rules = [`${idempotencyKey}-0`, `${idempotencyKey}-1`];
    const file = sarif(rules.map((rule) => [rule]));
    const { scan } = await this.#callAt('import', (api) =>
      api.imports.create({ targetId, file }, { idempotencyKey }),
    );
    this.importIds.push(scan.id);
    this.findings.set(scan.id, rules);
    this.#untriaged.push(scan);
  }

  /** Each finding is triaged once, so that a repeat which arrives late cannot undo a later choice. */
  async #triage() {
    const scan = this.#untriaged.shift();
    if (!scan) return;
    const { findings } = await this.client.call((api) => api.findings.listForScan({ scanId: scan.id }));
    for (const { targetFindingId: id } of findings) {
      const userStatus = TRIAGE_STATUSES[this.triage.size % TRIAGE_STATUSES.length];
      await this.#callAt('triage', (api) => api.findings.update({ targetId: scan.targetId, id, userStatus }));
      this.triage.set(id, userStatus);
    }
  }

  /**
   * Slots are a day apart, so a new schedule is made a day older: its row is left as it would be had it been created
   * yesterday, with a slot an hour ago. All that follows is the scheduler's own doing.
   */
  async #fireSlot({ id: targetId }) {
    const anHourAgo = new Date(Date.now() - HOUR_MS);
    const timing = { frequency: 'daily', hour: anHourAgo.getUTCHours(), minute: anHourAgo.getUTCMinutes() };
    const { schedule } = await this.client.call((api) => api.schedules.create({ targetId, ...timing }));
    const { id } = schedule;
    const scheduledFor = new Date(Date.parse(schedule.nextRunAt) - 24 * HOUR_MS).toISOString();

    const makeDue = 'UPDATE schedules SET next_run_at = $2 WHERE id = $1 AND last_slot_at IS NULL';
    await eventually(() => this.installation.sql('scheduler', makeDue, [id, scheduledFor]), TIMEOUT_SECONDS);
    this.slots.push({ scheduleId: id, scheduledFor });
    // An edit that changes nothing has the scheduler look now, rather than at its next sweep.
    await this.#callAt('slot', (api) => api.schedules.update({ id, enabled: true }));

    const scanId = await this.#poll(
      `the schedule ${id} to fire`,
      async (api) => (await api.schedules.get({ id })).schedule.lastScanId,
    );
    await this.#untilEnded(scanId);
  }
}
