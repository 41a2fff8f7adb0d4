import type { ScanRules } from '@sortie/contracts';
import { firstLimitOf, nextOpenPeriods, type Period, testingWindowAt } from '@sortie/domain';
import { addSeconds, DAY } from '@sortie/service-kit';
import type { Context } from '../context.js';
import type { Scan, Target } from '../generated/client.js';
import { rulesOf } from '../targets/target.js';
import { rulesOfScan } from './scan.js';

/** A scan may wait for 24 hours, counted inside its target's testing windows. */
const waitingPeriods = (target: Target, now: Date): Period[] =>
  nextOpenPeriods(rulesOf(target).testingWindows, now, DAY);

export const claimDeadline = (target: Target, now: Date): Date =>
  new Date(waitingPeriods(target, now).at(-1)?.end ?? now);

export const explainClaimDeadline = ({ status, network }: Scan): string =>
  status === 'queued'
    ? 'The scan found no runner with a free slot, under an active licence, within 24 hours.'
    : `No runner of the network "${network}" claimed the scan within 24 hours.`;

/** Returns what moves a claim deadline, so that a scan has as much waiting left in the new windows as in the old. */
export function claimDeadlineMover(before: Target, after: Target, now: Date): (deadline: Date) => Date {
  const [oldPeriods, newPeriods] = [waitingPeriods(before, now), waitingPeriods(after, now)];
  return (deadline) => {
    let left = 0;
    for (const { start, end } of oldPeriods) left += Math.max(0, Math.min(end, deadline.getTime()) - start);
    if (left === 0) return deadline;

    for (const { start, end } of newPeriods) {
      if (start + left <= end) return new Date(start + left);
      left -= end - start;
    }
    throw new Error('A scan cannot have more than a day of waiting left');
  };
}

export const newLease = ({ clock, settings }: Context): Date =>
  addSeconds(clock.now(), settings.SVC_LEASE_SECONDS);

/** One lease after the first of the runner's own limits, so that the runner can stop and report first. */
export const runDeadline = ({ settings }: Context, rules: ScanRules, now: Date): Date =>
  addSeconds(firstLimitOf(rules, now).at, settings.SVC_LEASE_SECONDS);

const limitOf = ({ settings }: Context, scan: Scan): Date =>
  addSeconds(scan.deadlineAt, -settings.SVC_LEASE_SECONDS);

/** From then on a started scan may upload, but not scan. */
export const isPastLimit = (context: Context, scan: Scan): boolean =>
  scan.startedAt !== null && limitOf(context, scan) <= context.clock.now();

/** Which limit a claimed scan's deadline stands for. */
export function explainRunDeadline(context: Context, scan: Scan): string {
  const { authorization: { expiresAt } = {}, testingWindows, maxMinutes } = rulesOfScan(scan);
  const limit = limitOf(context, scan);

  if (expiresAt && new Date(expiresAt) <= limit)
    return `The authorization to test this target ended at ${expiresAt}, before the scan had finished.`;
  return testingWindowAt(testingWindows, limit).isOpen
    ? `The scan ran past its time limit of ${maxMinutes} min.`
    : `The testing window closed at ${limit.toISOString()}, before the scan had finished.`;
}
