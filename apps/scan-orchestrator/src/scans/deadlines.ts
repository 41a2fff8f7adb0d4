import { addSeconds, DAY, MINUTE } from '@sortie/service-kit';
import type { Context } from '../context.js';
import type { Scan } from '../generated/client.js';
import { rulesOfScan } from './scan.js';

export const claimDeadline = (now: Date): Date => addSeconds(now, DAY);

export const newLease = ({ clock, settings }: Context): Date =>
  addSeconds(clock.now(), settings.SVC_LEASE_SECONDS);

/** One lease later than the runner's own limit, so that the runner can stop and report first. */
export const runDeadline = (context: Context, scan: Scan): Date =>
  addSeconds(newLease(context), rulesOfScan(scan).maxMinutes * MINUTE);
