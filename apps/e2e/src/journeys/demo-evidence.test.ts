import { expect, test } from '@jest/globals';
import { digestOfFile } from '@sortie/runner';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { HOUR } from '@sortie/service-kit';
import { forOwnTarget } from '@sortie/harness/compliance';
import { usePlatform } from '@sortie/harness/platform';
import { useRealRunner } from '../support/real-runner.js';
import { reportsOf, sectionOf } from '@sortie/harness/reports';

// Reports and compliance together, on what the real runner and scanner find in the demo.

const platform = usePlatform(async () => ({ SVC_SCAN_IMAGE_DIGEST: await digestOfFile(ENGINE_FILE) }), {
  also: ['reporting', 'compliance'],
});
const lab = useRealRunner(platform);
const reports = reportsOf(lab);
const compliance = forOwnTarget(lab, 'compliance');

test('a fix between two scans shows in both, and so does a false positive, which changes nothing past', async () => {
  lab.target = await lab.newTarget();
  const runner = lab.start();
  await lab.scanUntil('completed', lab.target);
  await runner.stop();

  platform.clock.advance(6 * HOUR);
  lab.demo.setWeakness('unescaped-reflection', false);
  lab.start();
  await lab.scanUntil('completed', lab.target);

  const { snapshots, findingsSummary } = await reports.get();
  const { snapshots: points } = await compliance.getHistory();
  expect(snapshots.map(({ scanId }) => scanId).reverse()).toEqual(points.map(({ scanId }) => scanId));
  expect(snapshots.map((snapshot) => snapshot.findingsSummary.medium)).toEqual([5, 6]);
  expect(sectionOf(snapshots[0].markdownContent, 'What changed')).toMatch(/# Fixed and verified.*unescaped/s);
  expect(points[1].overallScore).toBeGreaterThan(points[0].overallScore);
  expect((await compliance.getRemediation()).mttr.overall).toMatchObject({
    count: 1,
    hours: expect.closeTo(6, 1),
  });

  const title = 'A parameter redirects to any site: return';
  await lab.account.update(lab.target, title, { userStatus: 'false_positive' });
  await lab.account.update(lab.target, 'Errors show stack traces', { userStatus: 'false_positive' });

  const triaged = await reports.get();
  expect(snapshots[0].markdownContent).toContain(title);
  expect(triaged.markdownContent).not.toContain(title);
  expect(triaged).toMatchObject({ snapshots, findingsSummary: { ...findingsSummary, medium: 3 } });
  expect((await compliance.getPosture()).overallScore).toBeGreaterThan(points[1].overallScore);
  expect((await compliance.getHistory()).snapshots).toEqual(points);
});
