import { VISIBILITIES } from '@sortie/domain';
import { eventually } from '@sortie/testing';
import { signIn } from '@sortie/harness/browser-session';
import { FIVE_CATEGORIES, XSS } from '@sortie/harness/compliance';
import { populate } from '../../support/valid-requests.js';

/** The lists of ids, by the kind of id that they hold. */
const KIND_OF_LIST = { findingIds: 'findings', targetIds: 'targetId', runnerIds: 'runnerId' };
/** What replies name the things that they have made, and the kinds of id that those can then be used as. */
const KINDS_OF_CREATED = {
  target: ['targets', 'targetId'],
  scan: ['scans', 'scanId', 'parentScanId'],
  schedule: ['schedules'],
};

const AMPLE_LICENSE = {
  licenseState: 'active',
  runnerLimit: 100_000,
  concurrentJobLimit: 100_000,
  targetLimit: 100_000,
  allowedTargetVisibilities: VISIBILITIES,
  scheduling: true,
};
const RESTRICTIONS = [
  { licenseState: 'suspended' },
  { allowedTargetVisibilities: [] },
  { runnerLimit: 0, concurrentJobLimit: 0, targetLimit: 0, scheduling: false },
];

/** An account that owns one of everything, and whatever random requests have added to it. */
export class World {
  #created = [];

  static async create(platform, receivers) {
    const world = Object.assign(new World(), await populate(platform), { platform, receivers });
    const { account, ids, runner } = world;
    const { integrations, targets } = account.api;
    await account.addCredits(1_000_000);
    await account.setLicense(AMPLE_LICENSE);
    await targets.update({ id: ids.targetId, rules: { previewHosts: ['pr-*.preview.example'] } });

    // Only a real delivery can be sent again.
    const webhook = {
      id: ids.integrations,
      enabledEvents: ['finding.new'],
      ...receivers.fieldsFor('webhook'),
    };
    await integrations.update(webhook);
    await account.end(world.job, [FIVE_CATEGORIES, XSS]);
    ids.logId = await eventually(async () => {
      const { data } = await integrations.listLogs({ id: webhook.id, status: 'success' });
      return data[0].id;
    });

    world.job = await account.runningJob({ target: { id: ids.targetId }, runner });
    world.session = await signIn(platform, account.apiKey);
    return world;
  }

  /** A real id for a field, if there is one of its kind. `{id}` is known by the segment before it. */
  idFor(dice, { path }, field) {
    const kind = field === 'id' ? /([^/]+)\/\{id\}/.exec(path)?.[1] : (KIND_OF_LIST[field] ?? field);
    const created = this.#created.filter(({ kinds }) => kinds.includes(kind));
    return created.length > 0 && dice.chance(0.3) ? dice.pick(created).id : this.ids[kind];
  }

  /** Keeps what a reply has made, so that later requests meet what random ones have stored. */
  remember(body) {
    for (const [name, kinds] of Object.entries(KINDS_OF_CREATED))
      if (body[name]) this.#created.push({ id: body[name].id, kinds });
  }

  /** The headers for one of an operation's security requirements. */
  credentialsFor(requirement = {}) {
    const bearer = (token) => ({ authorization: `Bearer ${token}` });
    const headersOfScheme = {
      apiKey: { 'x-api-key': this.account.apiKey },
      sessionCookie: { cookie: this.session.cookie },
      csrfToken: { 'x-csrf-token': this.session.csrfToken },
      adminToken: bearer(this.platform.adminToken),
      runnerToken: bearer(this.runner.token),
      jobToken: bearer(this.job.token),
    };
    return Object.assign({}, ...Object.keys(requirement).map((scheme) => headersOfScheme[scheme]));
  }

  async whileRestricted(dice, work) {
    await this.account.setLicense(dice.pick(RESTRICTIONS));
    await work();
    await this.account.setLicense(AMPLE_LICENSE);
  }

  async completeJob() {
    const { scanId } = await this.account.end(await this.ensureRunningJob(), []);
    this.remember({ scan: { id: scanId } });
  }

  /** Gives `job` a running scan of the main target, whatever other requests have done to the last one. */
  async ensureRunningJob() {
    const { account, ids, job } = this;
    const { status } = await account.scan(job.scanId);
    if (status === 'running' && (await job.send().catch(() => undefined))) return job;

    // The runner would claim the oldest waiting scan.
    await account.api.scans.stopAll();
    // A cancelled scan keeps its turn for as long as its runner may be scanning, and random claims make many runners.
    const holders = await this.platform.sql(
      'scan-orchestrator',
      'SELECT DISTINCT runner_id AS id FROM scans WHERE account_id = $1 AND sealed_at IS NULL AND runner_id IS NOT NULL',
      [account.id],
    );
    for (const { id } of holders) await account.api.runners.revoke({ id });
    this.runner = await account.newRunner({ concurrency: 1000 });
    this.job = await account.runningJob({ target: { id: ids.targetId }, runner: this.runner });
    return this.job;
  }
}
