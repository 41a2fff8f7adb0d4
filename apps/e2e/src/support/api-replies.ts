import { expect } from '@jest/globals';
import { allRoutes, hasEnded } from '@sortie/contracts';
import { toHttpRequest } from '@sortie/sdk';
import { credentialsFor } from './valid-requests.js';

const LEFT_OUT = [
  // These describe the release, and nothing that is stored.
  'compliance.listFrameworks',
  'integrations.listProviders',
  // Each start tries these messages again, and notes what came of it.
  'admin.listParked',
  'admin.getParked',
];

const READS = allRoutes.filter(
  ({ method, retired, rendersPdf, name }) =>
    method === 'GET' && !retired && !rendersPdf && !LEFT_OUT.includes(name),
);

/** A request of every GET route in the contracts, for each thing of these accounts' that it can name. */
export async function listReads(owners) {
  const reads = new Map();
  for (const owner of owners) {
    const things = await thingsOf(owner);
    for (const route of READS.filter(({ access }) => owner.job || !['runner', 'job'].includes(access))) {
      const headers = credentialsFor(route, { runner: {}, job: {}, ...owner });
      for (const input of things.flatMap((thing) => inputFor(route, thing))) {
        const { path } = toHttpRequest(route, input);
        reads.set(JSON.stringify([path, headers]), { route: route.name, path: `/v1${path}`, headers });
      }
    }
  }
  const reached = new Set([...reads.values()].map(({ route }) => route));
  expect(READS.map(({ name }) => name).filter((name) => !reached.has(name))).toEqual([]);
  return [...reads.values()];
}

/** Each request again, with its `status` and `body`. */
export async function readReplies(platform, reads) {
  const replies = [];
  for (const { route, path, headers } of reads) {
    const { status, body } = await platform.http('GET', path, {
      headers: { ...headers, 'x-request-id': 'read' },
    });
    replies.push({ route, path, headers, status, body });
  }
  return replies;
}

/** None if the thing lacks an id that the route's path needs. `:id` is known by the segment before it. */
function inputFor(route, thing) {
  // The stream of a live scan does not end.
  if (route.stream && thing.isLive) return [];
  const input = Object.keys(route.params?.shape ?? {}).map((field) => [
    field,
    thing[field === 'id' ? /([^/]+)\/:id\b/.exec(route.path)[1] : field],
  ]);
  return input.every(([, value]) => value) ? [Object.fromEntries(input)] : [];
}

async function thingsOf({ account, job, ids }) {
  const { api } = account;
  const things = [{ accounts: account.id, jobs: job?.id, exportId: ids?.exportId }];
  const add = (items, describe) => things.push(...items.map(describe));

  const { scans } = await api.scans.list({ limit: 100 });
  add(scans, ({ id, status }) => ({ scans: id, scanId: id, isLive: !hasEnded(status) }));
  add((await api.runners.list()).runners, ({ id }) => ({ runners: id }));
  add((await api.schedules.list()).schedules, ({ id }) => ({ schedules: id }));
  add((await api.integrations.list()).data, ({ id }) => ({ integrations: id }));

  for (const { id: targetId } of (await api.targets.list()).targets) {
    const { body } = await account.http('GET', `/v1/comply/targets/${targetId}/badge`);
    const token = /badges\/([^/"]+?)\.svg/.exec(JSON.stringify(body))?.[1];
    things.push({ targets: targetId, targetId, frameworkId: 'owasp-top10', token });
    add(await account.targetFindings(targetId), ({ id }) => ({ targetId, findings: id }));
    add((await api.reports.list({ targetId })).reports, ({ id, latestSnapshot }) => ({
      targetId,
      reportId: id,
      snapshotId: latestSnapshot?.id,
    }));
  }
  return things;
}
