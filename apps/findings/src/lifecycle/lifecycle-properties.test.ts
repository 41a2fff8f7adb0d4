import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { covered, found } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';

// One real scan carries many independent findings, so each run below tries as many histories at once.

const platform = usePlatform();
const own = useOneTarget(platform);

const TITLES = Array.from({ length: 40 }, (_, index) => `F${index}`);
const forEachFinding = (arbitrary) =>
  fc.array(arbitrary, { minLength: TITLES.length, maxLength: TITLES.length });
const looks = forEachFinding(fc.constantFrom('found', 'clean', 'skipped'));

const eventsOf = (scan) =>
  scan.flatMap((look, index) => {
    const title = TITLES[index];
    return { found: [found(title), covered(title)], clean: [covered(title)], skipped: [] }[look];
  });

/** The rules for scans that follow one another, as the manual states them. */
function nextState(state, look, outcome) {
  const [status, presence] = state?.split('/') ?? [];
  if (look === 'found') return `${!status || status === 'fixed' ? 'open' : status}/present`;
  if (!state || outcome !== 'completed') return state;
  if (look === 'clean')
    return `${['open', 'in_progress'].includes(status) ? 'fixed' : status}/verified_fixed`;
  return presence === 'verified_fixed' ? state : `${status}/not_retested`;
}

const someOf = (...values) => fc.subarray(values, { minLength: 1 });
const filters = fc.record(
  {
    userStatus: someOf('open', 'in_progress', 'fixed', 'accepted_risk', 'false_positive'),
    presence: someOf('present', 'verified_fixed', 'not_retested'),
    overdue: fc.constant(false),
    needsReview: fc.constant(false),
  },
  { requiredKeys: [] },
);

const allows = (values, value) => values?.includes(value) ?? true;

/** The account's list is paged and counted by tallies, and a target's is read from the findings themselves. */
async function expectPagesToMatchRows(samples) {
  const rows = await own.account.targetFindings(own.target.id);
  for (const filter of samples) {
    const ids = rows
      .filter(
        (row) => allows(filter.userStatus, row.userStatus) && allows(filter.presence, row.lifecycle.presence),
      )
      .map(({ id }) => id)
      .sort()
      .reverse();
    const { findings, total } = await own.account.api.findings.list({ ...filter, page: 2, limit: 7 });
    expect([findings.map(({ id }) => id), total]).toEqual([ids.slice(7, 14), ids.length]);
  }
}

test('any series of scans and triage follows the rules, and repeating a scan changes no state', async () => {
  const step = fc.record({
    scan: looks,
    outcome: fc.constantFrom('completed', 'completed', 'failed'),
    userStatus: fc.constantFrom('open', 'in_progress', 'fixed', 'accepted_risk', 'false_positive'),
    triaged: fc.subarray(TITLES, { maxLength: 12 }),
  });
  const expected = {};
  let seed = 0;

  for (const { scan, outcome, userStatus, triaged } of fc.sample(step, { seed: 3, numRuns: 14 })) {
    for (const [index, title] of TITLES.entries())
      expected[title] = nextState(expected[title], scan[index], outcome);
    for (const events of [eventsOf(scan), eventsOf(scan).reverse()]) {
      await own.account.end(await own.start(), events, outcome);
      expect(await own.states()).toEqual(expected);
    }
    await expectPagesToMatchRows(fc.sample(filters, { seed: seed++, numRuns: 4 }));

    const chosen = (await own.account.targetFindings(own.target.id)).filter(({ title }) =>
      triaged.includes(title),
    );
    if (chosen.length > 0)
      await own.account.api.findings.updateMany({ findingIds: chosen.map(({ id }) => id), userStatus });
    for (const { title, lifecycle } of chosen) expected[title] = `${userStatus}/${lifecycle.presence}`;
  }
});

test('however overlapping scans settle, a fix is verified just when a clean look began after the last sighting', async () => {
  const run = fc.record({
    scans: fc.array(looks, { minLength: 4, maxLength: 4 }),
    order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
  });

  for (const { scans, order } of fc.sample(run, { seed: 5, numRuns: 5 })) {
    const target = await own.account.newTarget();
    await own.scan(
      TITLES.map((title) => found(title)),
      { target },
    );
    const jobs = [];
    for (const scan of scans) {
      jobs.push(await own.start({ target }));
      await jobs.at(-1).send(eventsOf(scan));
    }
    for (const index of order) await own.account.end(jobs[index], []);

    for (const { title, userStatus, lifecycle } of await own.account.targetFindings(target.id)) {
      const history = scans.map((scan) => scan[TITLES.indexOf(title)]);
      const isFixed = history.lastIndexOf('clean') > history.lastIndexOf('found');
      expect({ history, order, userStatus, isVerified: lifecycle.presence === 'verified_fixed' }).toEqual({
        history,
        order,
        userStatus: isFixed ? 'fixed' : 'open',
        isVerified: isFixed,
      });
      expect(lifecycle.appearanceCount).toBe(1 + history.filter((look) => look === 'found').length);
    }
  }
});
