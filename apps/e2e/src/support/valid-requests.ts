import { toHttpRequest } from '@sortie/sdk';
import { found } from '@sortie/harness/factories';
import { aFileOfEachFeed } from '@sortie/harness/feed-files';

/** The platform's own port, which the address guard refuses before it connects. */
const refusedWebhook = ({ origin }) => ({
  credentials: { url: origin.replace('http:', 'https:') },
  enabledEvents: ['report.ready'],
});

/** An account that owns one of everything that an id can name. */
export async function populate(platform) {
  const account = await platform.newAccount();
  const runner = await account.newRunner({ concurrency: 20 });
  const ended = await account.completedJob([found('One'), { type: 'app', profile: {} }], { runner });
  const job = await account.runningJob({ target: ended.target, runner });
  const [finding] = await account.scanFindings(ended.scanId);
  const { apiKey } = await account.api.apiKeys.create({ name: 'Spare' });
  // In a network of its own, so that revoking it changes no scan.
  const spare = await account.newRunner({ network: 'spare' });
  const { integrations } = account.api;
  const webhook = await integrations.create({
    provider: 'webhook',
    name: 'Refused',
    ...refusedWebhook(platform),
  });
  await integrations.test({ id: webhook.id });
  const { data: log } = await integrations.listLogs({ id: webhook.id });
  // Half a day away, so that it fires in no test.
  const hour = (platform.clock.now().getUTCHours() + 12) % 24;
  const { schedule } = await account.api.schedules.create({
    targetId: ended.target.id,
    frequency: 'daily',
    hour,
  });
  const targetId = ended.target.id;
  const [report] = (await account.api.reports.list({ targetId })).reports;
  const { exportId } = await account.api.compliance.createExport({
    targetId,
    format: 'csv',
    frameworkId: 'gdpr',
  });
  await account.api.badges.save({ targetId });

  const ids = {
    accounts: account.id,
    'api-keys': apiKey.id,
    targets: targetId,
    targetId,
    scans: ended.scanId,
    scanId: ended.scanId,
    parentScanId: ended.scanId,
    findingId: finding.id,
    findings: finding.targetFindingId,
    runnerId: runner.id,
    runners: spare.id,
    jobs: job.id,
    integrations: webhook.id,
    logId: log[0].id,
    schedules: schedule.id,
    reportId: report.id,
    snapshotId: report.latestSnapshot.id,
    exportId,
    // The operator's, and there is none: one that was parked would fail again, in the error log, every hour.
    parkedId: 'findings-000000000000',
  };
  return { account, runner, job, ids };
}

/** What a route's own example needs in order to fit the account that `populate` makes. */
const ADJUSTMENTS = {
  'admin.loadFeed': () => ({ name: 'kev', file: aFileOfEachFeed().kev }),
  'scans.create': () => ({ isRetest: true }),
  'scans.estimate': () => ({ isRetest: true }),
  'findings.reorder': ({ findingId }) => ({ positions: [{ findingId, position: 3 }] }),
  'findings.updateMany': ({ findings }) => ({ findingIds: [findings] }),
  'integrations.create': (_, platform) => refusedWebhook(platform),
  'integrations.sendFindings': ({ findings }) => ({ findingIds: [findings] }),
  'compliance.listControls': () => ({ frameworkId: 'gdpr' }),
  'imports.create': () => ({ file: 'Title,Severity\nImported,low\n' }),
  'runnerProtocol.sendEvents': () => ({ sequence: 2, events: [found('Two')] }),
};

const fieldsOf = (route) =>
  [route.params, route.query, route.body].flatMap((part) => Object.keys(part?.shape ?? {}));

/** The fields that name something of an account's. A claim's id is the runner's own invention, and frameworks and CVEs are everyone's. */
export const idFieldsOf = (route) =>
  fieldsOf(route).filter(
    (name) => /^id$|Id$/.test(name) && !['claimId', 'frameworkId', 'vulnerabilityId'].includes(name),
  );

/** The id in `ids` for a field. `:id` is known by the path segment before it. */
export function idFor(route, field, ids) {
  const id = ids[field === 'id' ? /([^/]+)\/:id\b/.exec(route.path)[1] : field];
  if (!id) throw new Error(`populate() makes nothing for the ${field} of ${route.name}`);
  return id;
}

export function validInput(route, { ids, account }) {
  const idFields = idFieldsOf(route).map((field) => [field, idFor(route, field, ids)]);
  return {
    ...route.example,
    ...ADJUSTMENTS[route.name]?.(ids, account.platform),
    ...Object.fromEntries(idFields),
  };
}

export function credentialsFor({ access }, { account, runner, job }) {
  const token = { admin: account.platform.adminToken, runner: runner.token, job: job.token }[access];
  return token ? { authorization: `Bearer ${token}` } : { 'x-api-key': account.apiKey };
}

export function send(
  route,
  owner,
  input,
  { headers = credentialsFor(route, owner), prefix = '/v1', ...rest } = {},
) {
  const { method, path, body, file } = toHttpRequest(route, input);
  return owner.account.platform.http(method, prefix + path, { headers, body: body ?? file, ...rest });
}
