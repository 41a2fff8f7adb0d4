import { signIn } from '@sortie/harness/browser-session';
import { aFileOfEachFeed } from '@sortie/harness/feed-files';

const inPath = (name, make) => async (request, world) => {
  request.path[name] = await make(world);
};
const newTarget = async ({ account }) => (await account.newTarget()).id;
const spareRunner = inPath('id', async ({ account }) => (await account.newRunner({ network: 'spare' })).id);
const queueScan = ({ account, ids }) => account.newScan({ id: ids.targetId }, { queue: true });

const SUPPORTED_BY_ALL = ['finding.critical', 'finding.high'];

function consistentScan({ body }, { ids }, dice) {
  if (dice.chance(0.2)) return;
  if (body.isRetest) Object.assign(body, { targetId: ids.targetId, parentScanId: ids.scanId });
  else Object.assign(body, { parentScanId: undefined, findingIds: undefined });
  if (body.url) body.preview = true;
}

/**
 * What an operation needs beyond real ids, by its id. Each changes a valid request in place, before it is spoiled.
 * Most give a spare to an operation that would use up or disable what the others need.
 */
export const ARRANGEMENTS = {
  'admin.updateAccount': inPath('id', async ({ platform }) => (await platform.newAccount()).id),
  'admin.addCredits': inPath('id', async ({ platform }) => (await platform.newAccount()).id),
  'admin.loadFeed'(request) {
    const file = aFileOfEachFeed()[request.path.name];
    // As its value, so that any field of it can be spoiled.
    request.body = request.path.name === 'epss' ? file : JSON.parse(file);
  },
  'admin.getParked': inPath('parkedId', parkMessage),
  'admin.replayParked': inPath('parkedId', parkMessage),
  'admin.discardParked': inPath('parkedId', parkMessage),
  'apiKeys.revoke': inPath(
    'id',
    async ({ account }) => (await account.api.apiKeys.create({ name: 'Spare' })).apiKey.id,
  ),
  'targets.delete': inPath('id', newTarget),
  async 'targets.update'({ path }, world) {
    if (path.id === world.ids.targetId) path.id = await newTarget(world);
  },
  'runners.update': spareRunner,
  'runners.rotateToken': spareRunner,
  'runners.revoke': spareRunner,

  async 'sessions.redeemLink'({ body }, { account }) {
    body.code = (await account.api.sessions.createLink()).code;
  },
  async 'sessions.delete'(request, { platform, account }) {
    request.credentials = (await signIn(platform, account.apiKey)).headers;
  },

  'scans.create': consistentScan,
  'scans.estimate': consistentScan,
  'scans.cancel': inPath('id', async (world) => (await queueScan(world)).id),

  async 'runnerProtocol.enroll'({ body }, { account }) {
    body.enrollmentToken = (await account.api.runners.createEnrollmentToken({ network: 'spare' })).token;
  },
  async 'runnerProtocol.claimJob'(request, world) {
    // With a scan on offer, no claim waits.
    const runner = await world.account.newRunner();
    await queueScan(world);
    request.credentials = { authorization: `Bearer ${runner.token}` };
  },
  async 'runnerProtocol.sendEvents'({ path, body }, world, dice) {
    // So that random results reach the target's findings, its reports and its integrations.
    if (dice.chance(0.05)) await world.completeJob();
    const job = await world.ensureRunningJob();
    path.id = job.id;
    body.sequence = job.sequence + 1;
  },
  async 'runnerProtocol.finishJob'({ path, body }, world) {
    const job = await world.ensureRunningJob();
    path.id = job.id;
    body.lastSequence = job.sequence;
  },
  'runnerProtocol.listKnownFindings': inPath('id', async (world) => (await world.ensureRunningJob()).id),

  'schedules.delete': inPath('id', async ({ account, ids }) => {
    const fields = { targetId: ids.targetId, frequency: 'monthly', dayOfMonth: 1, hour: 0 };
    return (await account.api.schedules.create(fields)).schedule.id;
  }),

  'integrations.create'({ body }, { receivers }, dice) {
    Object.assign(body, receivers.fieldsFor(body.provider));
    if (dice.chance(0.7)) body.enabledEvents = [...SUPPORTED_BY_ALL];
  },
  'integrations.update'({ body }, { receivers }) {
    const fields = receivers.fieldsFor('webhook');
    for (const part of ['credentials', 'config']) body[part] &&= fields[part];
  },
  'integrations.sendFindings': enableIntegration,
  'integrations.redeliver': enableIntegration,
  'integrations.delete': inPath('id', async ({ account, receivers }) => {
    const fields = { provider: 'chat', name: 'Spare', enabledEvents: SUPPORTED_BY_ALL };
    return (await account.api.integrations.create({ ...fields, ...receivers.fieldsFor('chat') })).id;
  }),

  'badges.get': saveBadge,
  'badges.delete': saveBadge,
  'badges.getImage': inPath('token', async ({ account, ids }) => {
    const { badgeUrl } = await account.api.badges.save({ targetId: ids.targetId });
    return /(\w+)\.svg$/.exec(badgeUrl)[1];
  }),
};

function enableIntegration({ path }, { account }) {
  return account.api.integrations.update({ id: path.id, enabled: true });
}

function saveBadge(_, { account, ids }) {
  return account.api.badges.save({ targetId: ids.targetId });
}

/** A copy of an event that was handled, so that replaying it logs no error. */
async function parkMessage({ platform }) {
  const [{ payload }] = await platform.sql(
    'scan-orchestrator',
    `SELECT envelope::text AS payload FROM kit.outbox WHERE subject = 'events.v1.scan.completed' LIMIT 1`,
  );
  await platform.sql(
    'notifier',
    `INSERT INTO kit.parked_messages VALUES ('notifier_scan_completed', 'copy', $1, 'It failed', now())
     ON CONFLICT DO NOTHING`,
    [Buffer.from(payload)],
  );
  return (await platform.admin.listParked({ service: 'notifier' })).messages[0].id;
}
