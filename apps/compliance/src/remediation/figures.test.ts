import { describe, expect, test } from '@jest/globals';
import { daysUpTo } from '../dates.js';
import { remediationFigures } from './figures.js';

// From Wednesday 4 March to Wednesday 18 March, so the period before starts on 18 February.
const PERIOD = daysUpTo(new Date('2026-03-18T00:00:00Z'), 14);

const timeOf = (day) => new Date(`2026-${day.includes('T') ? day : `${day}T00:00`}Z`);

/** Each change is a status and a day, such as `fixed 03-07`. */
const aFinding = (severity, firstSeen, ...changes) => ({
  severity,
  firstSeenAt: timeOf(firstSeen),
  transitions: changes.map((change) => {
    const [to, day, mark] = change.split(' ');
    return { to, at: timeOf(day).toISOString(), isOnArrival: mark === 'imported' };
  }),
});

const figuresOf = (...findings) => remediationFigures(findings, PERIOD);

describe("the manual's example", () => {
  const { summary, mttr, weekly } = figuresOf(
    aFinding('high', '03-05', 'fixed 03-07'),
    aFinding('high', '02-20', 'fixed 02-24', 'open 03-10', 'fixed 03-11'),
    aFinding('low', '03-02', 'fixed 03-17'),
    aFinding('medium', '03-10'),
    aFinding('medium', '03-12', 'accepted_risk 03-13'),
    aFinding('critical', '03-05', 'false_positive 03-06'),
  );

  test('three of five were resolved', () => {
    expect(summary).toEqual({ totalFindings: 5, resolved: 3, open: 1, accepted: 1, resolutionRate: 60 });
  });

  test('fixes took 48, 24 and 360 hours, against 96 in the period before', () => {
    const none = { hours: 0, trend: 'stable', count: 0, previousHours: null };
    expect(mttr).toEqual({
      overall: { hours: 144, trend: 'worsening', count: 3, previousHours: 96 },
      critical: none,
      high: { hours: 36, trend: 'improving', count: 2, previousHours: 96 },
      medium: none,
      low: { hours: 360, trend: 'stable', count: 1, previousHours: null },
    });
  });

  test('each week counts what happened within the period', () => {
    expect(weekly).toEqual([
      { week: '2026-03-02', opened: 1, resolved: 1, netChange: 0 },
      { week: '2026-03-09', opened: 3, resolved: 1, netChange: 2 },
      { week: '2026-03-16', opened: 0, resolved: 1, netChange: -1 },
    ]);
  });
});

test.each([
  ['03-08T17:59', 'improving'],
  ['03-08T18:00', 'stable'],
  ['03-09T14:00', 'stable'],
  ['03-09T14:01', 'worsening'],
])('against 100 hours, a fix from 5 March to %s is %s', (fixedAt, trend) => {
  const before = aFinding('low', '02-20', 'fixed 02-24T04:00');
  expect(figuresOf(before, aFinding('low', '03-05', `fixed ${fixedAt}`)).mttr.low.trend).toBe(trend);
});

test('work in progress and a spell as an accepted risk are part of the time to fix', () => {
  const { mttr, weekly } = figuresOf(
    aFinding('low', '03-05', 'in_progress 03-06', 'accepted_risk 03-07', 'fixed 03-08'),
  );
  expect(mttr.overall).toMatchObject({ hours: 72, count: 1 });
  expect(weekly[0]).toMatchObject({ opened: 1, resolved: 1 });
});

test('a finding is fixed once for each time that it was opened', () => {
  const { mttr } = figuresOf(aFinding('low', '03-05', 'fixed 03-06', 'accepted_risk 03-07', 'fixed 03-08'));
  expect(mttr.overall).toMatchObject({ hours: 24, count: 1 });
});

test('a fix that did not hold stays in the mean, and its finding is open', () => {
  const { summary, mttr } = figuresOf(aFinding('low', '03-05', 'fixed 03-06', 'open 03-07'));
  expect([summary.open, summary.resolved, mttr.overall.count]).toEqual([1, 0, 1]);
});

test('what was closed before the period, or imported as fixed, is no part of it', () => {
  expect(
    figuresOf(
      aFinding('low', '01-05', 'fixed 01-06'),
      aFinding('low', '01-05', 'accepted_risk 03-03'),
      aFinding('low', '03-05', 'fixed 03-05T00:01 imported'),
    ),
  ).toEqual(figuresOf());
});

test('triage from before the first sighting only sets the status that a finding starts with', () => {
  const plain = figuresOf(aFinding('low', '03-10', 'fixed 03-12'));
  expect(plain.mttr.overall).toMatchObject({ hours: 48, count: 1 });
  expect(figuresOf(aFinding('low', '03-10', 'fixed 03-05', 'open 03-10', 'fixed 03-12'))).toEqual(plain);
  expect(figuresOf(aFinding('low', '03-10', 'fixed 03-05', 'in_progress 03-06', 'fixed 03-12'))).toEqual(
    plain,
  );
  expect(figuresOf(aFinding('low', '03-10', 'accepted_risk 03-05'))).toEqual(figuresOf());
});

test('a week runs from Monday to Sunday, and no findings give zeros', () => {
  const { weekly } = figuresOf(aFinding('low', '03-08T23:59'), aFinding('low', '03-09'));
  expect(weekly.map(({ opened }) => opened)).toEqual([1, 1, 0]);
  expect(figuresOf().summary).toEqual({
    totalFindings: 0,
    resolved: 0,
    open: 0,
    accepted: 0,
    resolutionRate: 0,
  });
});
