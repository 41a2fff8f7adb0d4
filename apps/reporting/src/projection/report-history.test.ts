import { expect, test } from '@jest/globals';
import { publishToStream, readStream } from '@sortie/testing';
import fc from 'fast-check';
import { covered, found } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { reportsOf, sectionOf } from '@sortie/harness/reports';

const platform = usePlatform({}, { also: ['reporting'] });
const own = useOneTarget(platform);
const reports = reportsOf(own);

const TITLES = Array.from({ length: 24 }, (_, index) => `F${index}`);

const step = fc.record({
  looks: fc.array(fc.constantFrom('high', 'low', 'clean', 'skipped'), { minLength: 24, maxLength: 24 }),
  outcome: fc.constantFrom('completed', 'completed', 'completed', 'failed'),
  isRetest: fc.constantFrom(false, false, true),
  userStatus: fc.constantFrom('open', 'in_progress', 'fixed', 'accepted_risk', 'false_positive'),
  triaged: fc.subarray(TITLES, { minLength: 3, maxLength: 8 }),
  overlapsNext: fc.boolean(),
  reorders: fc.constantFrom(true, true, false),
});

const eventsOf = (looks) =>
  looks.flatMap((look, index) => {
    const [title, url] = [TITLES[index], `https://app.example/node${index % 3}`];
    const coverage = covered(title, { urls: [url] });
    return (
      { clean: [coverage], skipped: [] }[look] ?? [
        found(title, { severity: look, affectedUrl: url }),
        coverage,
      ]
    );
  });

/** All that is written about the target, without the ids, which are drawn at random. */
async function everything() {
  const texts = {};
  for (const { nodeKey } of await reports.list()) {
    const { markdownContent, snapshots } = await reports.get(nodeKey);
    texts[nodeKey] = { markdownContent, snapshots: snapshots.map(({ id, ...snapshot }) => snapshot) };
  }
  return texts;
}

async function triageAndReorder({ scanId }, { triaged, userStatus, reorders }) {
  const { findings } = own.account.api;
  const chosen = (await own.account.targetFindings(own.target.id)).filter(({ title }) =>
    triaged.includes(title),
  );
  if (chosen.length > 0)
    await findings.updateMany({ findingIds: chosen.map(({ id }) => id), userStatus, note: scanId });
  if (!reorders) return;
  const last = (await own.account.scanFindings(scanId)).at(-1);
  await findings.reorder({ scanId, positions: [{ findingId: last.id, position: 0 }] });
}

/** Scans that fail, overlap and are triaged. Returns the ids of those that completed, newest first. */
async function makeHistory(steps) {
  const completed = [];
  const overlapping = [];
  async function end(job, { looks, outcome }) {
    await own.account.end(job, eventsOf(looks), outcome);
    if (outcome !== 'completed') return;
    completed.unshift(job.scanId);
    // What it says now is what the findings say now.
    const { findingsSummary, markdownContent, snapshots } = await reports.get(null, { snapshots: 1 });
    expect(snapshots[0].markdownContent).toBe(markdownContent);
    expect(findingsSummary.high + findingsSummary.low).toBe(
      await own.account.openFindingsCount(own.target.id),
    );
  }
  for (const each of steps) {
    if (each.overlapsNext && overlapping.length === 0) overlapping.push(await own.start());
    const job = await own.start(
      each.isRetest && completed[0] && { isRetest: true, parentScanId: completed.at(-1) },
    );
    await end(job, each);
    await triageAndReorder(job, each);
    if (!each.overlapsNext)
      for (const earlier of overlapping.splice(0))
        await end(earlier, { ...each, looks: each.looks.toReversed() });
  }
  return completed;
}

/** As if the service were new, and had heard of nothing. */
const forgetReports = () => platform.sql('reporting', 'TRUNCATE targets, scans, reports, snapshots');

test('however late, often and out of order the events come, and to whichever replica, the snapshots are the same', async () => {
  await platform.addReplica('reporting');
  const completed = await makeHistory(fc.sample(step, { seed: 6, numRuns: 8 }));
  const live = await everything();
  expect(live.null.snapshots.map(({ scanId }) => scanId)).toEqual(completed);

  await platform.untilQuiet();
  const { natsUrl } = platform.servers;
  const events = (await readStream(natsUrl, 'SORTIE_INTERNAL')).filter(({ subject }) =>
    subject.endsWith('standing_changed'),
  );
  await publishToStream(natsUrl, events.toReversed());
  await platform.untilQuiet();
  expect(await everything()).toEqual(live);

  await forgetReports();
  await publishToStream(natsUrl, events.toReversed());
  await platform.untilQuiet();
  expect(await everything()).toEqual(live);
});

test('scans that were stored before there were reports get the snapshots that they would have had', async () => {
  // The order that a scan first had, and which of two overlapping scans had the last word, were not stored then.
  const steps = fc
    .sample(step, { seed: 7, numRuns: 7 })
    .map((each) => ({ ...each, reorders: false, overlapsNext: false }));
  await makeHistory(steps);
  const live = await everything();
  expect(sectionOf(live.null.markdownContent, 'Verified fixes')).toContain('no longer found it');

  await platform.untilQuiet();
  await platform.stopService('findings');
  await platform.sql(
    'findings',
    `DROP TABLE proofs, former_places;
     ALTER TABLE scans DROP number, DROP last_change_id, DROP target_version;
     ALTER TABLE scan_findings DROP is_outdated;
     ALTER TABLE status_changes DROP triaged_severity;
     CREATE INDEX scans_target_id_idx ON scans (target_id);
     DELETE FROM _prisma_migrations WHERE migration_name = '20261226051810_standing'`,
  );
  await platform.startService('findings');
  await forgetReports();
  expect(await everything()).toEqual(live);
});

test('a service that is ahead of the findings, as after a partial restore, says so and serves what it has', async () => {
  await own.scan([found('A')]);
  const report = await reports.get();
  await platform.untilQuiet();
  await platform.sql('reporting', 'UPDATE targets SET scan_number = 2 WHERE id = $1', [own.target.id]);
  await platform.sql('findings', 'UPDATE targets SET version = version + 1 WHERE id = $1', [own.target.id]);

  expect(await reports.get()).toEqual(report);
  expect(platform.logs.lines.splice(0).find(({ level }) => level === 'error').err.message).toContain(
    'one moment',
  );
});
