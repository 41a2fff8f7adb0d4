import { describe, expect, test } from '@jest/globals';
import { postureStatus, userStatus } from '@sortie/contracts';
import { eventually } from '@sortie/testing';
import fc from 'fast-check';
import { FIVE_CATEGORIES, forOwnTarget, testedFor, weakness, XSS } from '@sortie/harness/compliance';
import { titlesOf } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';

const HOUR = 3600;

const platform = usePlatform({}, { also: ['compliance'] });
const own = useOneTarget(platform);
const comply = forOwnTarget(own, 'compliance');
const badges = forOwnTarget(own, 'badges');

const controlsOf = async (frameworkId) => (await comply.listControls({ frameworkId })).controls;
const injection = async () => (await controlsOf('owasp-top10'))[4];
const outcome = async () => (({ status, reason }) => reason ?? status)(await injection());
const mark = (title, status, fields) => own.update(title, { userStatus: status, ...fields });
const retest = async (title, result) => {
  const { id } = await own.finding(title);
  await own.account.api.findings.recordRetest({
    targetId: own.target.id,
    id,
    outcome: result,
    note: 'Tried it.',
  });
};
const csv = (...rows) => ['title,severity,cwe,url,status', ...rows].join('\n');

test('marking two criticals fixed moves no score or status, and puts none on the badge', async () => {
  await own.scan([weakness('Env', 538, 'critical'), weakness('XSS', 79, 'critical'), FIVE_CATEGORIES]);
  const { badgeUrl } = await badges.save({ showFrameworks: ['soc2'] });
  const verdicts = async () => {
    const { overallScore, frameworks } = await comply.getPosture();
    return [overallScore, frameworks.map(({ score, coverage, status }) => [score, coverage, status])];
  };
  const before = await verdicts();

  for (const title of ['Env', 'XSS']) await mark(title, 'fixed');
  expect(await verdicts()).toEqual(before);
  expect((await platform.http('GET', badgeUrl)).body).toContain('SOC 2: no score');
});

test('a false positive keeps who dismissed it and why, whatever is noted later', async () => {
  await own.scan([XSS, FIVE_CATEGORIES]);
  await mark('XSS', 'false_positive', { note: 'It is escaped.' });
  await own.update('XSS', { note: 'Tidying up.', archived: true });
  await own.import(csv('SQL,high,89,/a,false_positive'));

  expect(await injection()).toMatchObject({
    status: 'passing',
    falsePositives: [
      { title: 'XSS', dismissal: { by: expect.any(String), note: 'It is escaped.' } },
      { title: 'SQL', dismissal: { by: null } },
    ],
  });
  expect((await comply.getHistory()).snapshots).toMatchObject([
    { method: 2, setAside: { falsePositives: 0 } },
    { method: 2, setAside: { falsePositives: 2 } },
  ]);
});

test('a proof that somebody doubted counts again only once a scan repeats it', async () => {
  await own.scan([XSS, FIVE_CATEGORIES]);
  await mark('XSS', 'accepted_risk');
  await own.scan([FIVE_CATEGORIES]);
  expect(await outcome()).toBe('passing');

  for (const doubt of [() => mark('XSS', 'open'), () => retest('XSS', 'still_present')]) {
    await doubt();
    await mark('XSS', 'fixed');
    await own.scan([testedFor(209)]);
    expect(await outcome()).toBe('awaiting_retest');
    await own.scan([FIVE_CATEGORIES]);
    expect(await outcome()).toBe('passing');
  }
});

describe('an imported finding', () => {
  const [WITH, WITHOUT] = [csv('SQL,high,89,/a,open', 'Note,info,,/,open'), csv('Note,info,,/,open')];

  test('that a later file closes is no fix by hand', async () => {
    await own.scan([FIVE_CATEGORIES]);
    await own.import(WITH);
    await own.import(WITHOUT, { closeMissing: true });
    expect(await injection()).toMatchObject({ status: 'passing', unverifiedFixes: [] });
  });

  test('that is marked fixed awaits a file that comes after that, and is no repeat of an old one', async () => {
    await own.scan([FIVE_CATEGORIES]);
    await own.import(WITHOUT);
    await own.import(WITH);
    await own.import(csv('Other,info,,/,open'));
    await mark('SQL', 'fixed', { archived: true });
    await own.import(WITHOUT);
    await own.import(csv('SQL,high,89,/a,fixed'));
    expect(await outcome()).toBe('awaiting_retest');

    await own.import(csv('Another,info,,/,open'));
    expect(await outcome()).toBe('passing');
  });
});

describe('in any sequence of triage', () => {
  // Each is in a category of its own, so that none can hide behind another.
  const LISTED = ['Covered', 'Partly covered', 'Uncovered', 'Proved', 'Imported', 'Dismissed in a file'];
  const TITLES = [...LISTED, 'Unmapped'];

  async function arrange() {
    const unproved = [
      weakness('Covered', 79, 'critical'),
      weakness('Partly covered', 829),
      weakness('Uncovered', 778, 'low'),
      weakness('Unmapped', 999_999, 'high'),
    ];
    await own.scan([...unproved, weakness('Proved', 614, 'high')]);
    await own.scan([...unproved, FIVE_CATEGORIES, testedFor(829, 1104)]);
    await own.import(csv('Imported,high,319,/a,open', 'Dismissed in a file,high,209,/b,false_positive'));
    await own.account.completedJob([FIVE_CATEGORIES], { runner: own.runner });
  }

  const ACTIONS = {
    ...Object.fromEntries(userStatus.options.map((status) => [status, (title) => mark(title, status)])),
    note: (title) => own.update(title, { note: 'A remark.' }),
    retest: (title) => retest(title, 'fixed'),
    refute: (title) => retest(title, 'still_present'),
    async archive(title) {
      const { lifecycle } = await own.finding(title);
      if (lifecycle.doneAt) await own.update(title, { archived: !lifecycle.archivedAt });
    },
    async expire(title) {
      await mark(title, 'accepted_risk', {
        acceptedUntil: new Date(platform.clock.now().getTime() + 1000 * HOUR),
      });
      platform.clock.advance(HOUR);
      await eventually(async () => expect((await own.finding(title)).userStatus).not.toBe('accepted_risk'));
    },
  };

  /** Every figure in which more is better. */
  function figuresOf(posture, overview) {
    const rankOf = (status) => -postureStatus.options.indexOf(status);
    return [
      ...[posture, overview, ...overview.targets.toSorted((a, b) => a.domain.localeCompare(b.domain))].map(
        ({ overallScore }) => overallScore,
      ),
      ...posture.frameworks.flatMap(({ score, status }) => [score, rankOf(status)]),
      ...overview.frameworks.flatMap(({ score, passingControls, criticalGaps }) => [
        score,
        passingControls,
        -criticalGaps,
      ]),
    ];
  }

  /** The figures, and which controls pass. It checks that whatever rests on a person's word is shown, as the findings themselves tell it. */
  async function look(isProved) {
    const [posture, overview, controls, findings] = await Promise.all([
      comply.getPosture(),
      own.account.api.compliance.getOverview(),
      controlsOf('owasp-top10'),
      own.account.targetFindings(own.target.id, { includeArchived: true }),
    ]);
    const unproved = findings.filter(({ title }) => !(isProved && title === 'Proved'));
    const onWord = {
      falsePositives: titlesOf(unproved.filter((finding) => finding.userStatus === 'false_positive')),
      manualRetests: titlesOf(unproved.filter(({ lifecycle }) => lifecycle.manualRetest)),
    };
    const line = overview.targets.find(({ targetId }) => targetId === own.target.id);
    for (const [kind, titles] of Object.entries(onWord)) {
      const listed = titles.filter((title) => LISTED.includes(title)).sort();
      expect([posture, overview, line].map(({ setAside }) => setAside[kind])).toEqual(
        Array(3).fill(titles.length),
      );
      expect([posture, overview].map(({ frameworks }) => frameworks[0].setAside[kind])).toEqual(
        Array(2).fill(listed.length),
      );
      expect(titlesOf(controls.flatMap((control) => control[kind])).sort()).toEqual(listed);
    }
    return [...figuresOf(posture, overview), ...controls.map(({ status }) => Number(status === 'passing'))];
  }

  const ON_WORD = ['false_positive', 'retest'];
  const actionForEach = (actions) =>
    fc.array(fc.constantFrom(...actions), { minLength: TITLES.length, maxLength: TITLES.length });
  // Any triage, to reach any state, and then triage that must raise nothing from there.
  const round = fc.tuple(
    actionForEach([...Object.keys(ACTIONS), ...ON_WORD]),
    actionForEach(Object.keys(ACTIONS).filter((action) => !ON_WORD.includes(action))),
  );

  test("only a false positive or a person's retest raises a score, and nothing hides one", async () => {
    await arrange();
    let isProved = true;
    async function triage(actions) {
      for (const [at, title] of TITLES.entries()) await ACTIONS[actions[at]](title);
      isProved &&= !['open', 'in_progress', 'refute'].includes(actions[TITLES.indexOf('Proved')]);
      return look(isProved);
    }

    const scores = new Set();
    for (const [anyActions, byHand] of fc.sample(round, { seed: 18, numRuns: 7 })) {
      const [before, after] = [await triage(anyActions), await triage(byHand)];
      expect({ byHand, risen: after.filter((figure, at) => figure > before[at]) }).toEqual({
        byHand,
        risen: [],
      });
      scores.add(before[0]);
    }
    expect(scores.size).toBeGreaterThan(2);
  }, 180_000);
});
