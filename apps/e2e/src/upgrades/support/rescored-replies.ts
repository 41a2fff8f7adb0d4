import { expect } from '@jest/globals';

// A posture is worked out from stored scans and findings, by the method of the release that is running.

const OF_POSTURE = /^compliance\.(getPosture|getOverview|listAssessments|listControls)$/;
const JUDGED = new Set([
  ...['computedAt', 'lastComputedAt', 'overallScore', 'score', 'coverage', 'status', 'heldBackBy', 'reason'],
  ...['passing', 'notApplicable', 'passingControls', 'criticalGaps', 'evidence', 'targets'],
  ...['unverifiedFixes', 'unverifiedFixesCount'],
]);

/** A stored reply, less what method 1 judged. That method's replies are those with no `setAside`. */
export function withoutRescored(route, body) {
  const json = JSON.stringify(body);
  if (!OF_POSTURE.test(route) || json.includes('"setAside"')) return body;
  return JSON.parse(json, (key, value) => (JUDGED.has(key) ? undefined : value));
}

/** With no new scan, the present is judged by today's method, and each past point is marked with its own. */
export async function expectRescored(platform, stored, replies) {
  const bodiesOf = (list, name) =>
    list
      .filter(({ route, status }) => route === `compliance.${name}` && status === 200)
      .map(({ body }) => body);
  const methodsIn = (list) =>
    bodiesOf(list, 'getHistory').flatMap(({ snapshots }) => snapshots.map(({ method = 1 }) => method));
  const methods = bodiesOf(replies, 'getHistory').flatMap(({ snapshots }) =>
    snapshots.map(({ method }) => method),
  );
  expect(methods).toEqual(methodsIn(stored));

  const controls = bodiesOf(replies, 'listControls').flatMap((framework) => framework.controls);
  const passing = controls.filter(({ status }) => status === 'passing');
  expect(passing.length).toBeGreaterThan(0);
  expect(passing.flatMap(({ missingTests }) => missingTests)).toEqual([]);

  // No reply of method 1 said who dismissed a finding, so the service must have fetched that again.
  const query = `SELECT DISTINCT dismissal->>'note' AS note FROM findings WHERE title = 'Noise'`;
  expect(await platform.sql('compliance', query)).toEqual([{ note: 'Test data only.' }]);
}
