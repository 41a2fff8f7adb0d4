import { createSecretKey } from 'node:crypto';
import { internal, type JobCaller, jobCaller } from '@sortie/contracts';
import { MINUTE, ServiceError } from '@sortie/service-kit';
import jwt from 'jsonwebtoken';
import { z } from 'zod';
import { type Context, operation } from '../context.js';
import type { Scan } from '../generated/client.js';
import { findRunner } from '../runners/runner.js';
import { WAITING } from '../scans/scan-status.js';
import { rulesOfScan } from '../scans/scan.js';

const ALGORITHM = 'HS256';
const AUDIENCE = 'sortie:job';

const jobClaims = jobCaller.extend({ runnerId: z.string(), exp: z.number() });

const epochSeconds = ({ clock }: Context): number => Math.floor(clock.now().getTime() / 1000);

/** Given a string, the library would first try to read it as a PEM key, which costs far more than signing. */
const keyOf = ({ settings }: Context) => createSecretKey(settings.SVC_JOB_TOKEN_SECRET, 'utf8');

/** Good for one attempt at one job, for the scan's time limit and the grace after it. */
export function signJobToken(context: Context, scan: Scan): string {
  const { SVC_STALE_GRACE_SECONDS, SVC_LEASE_SECONDS } = context.settings;
  // However short the grace, a runner needs time to prepare before its limit starts, and to report after it.
  const grace = Math.max(SVC_STALE_GRACE_SECONDS, 2 * SVC_LEASE_SECONDS);
  const { accountId, jobId, id: scanId, attempt, runnerId } = scan;
  return jwt.sign(
    { accountId, jobId, scanId, attempt, runnerId, iat: epochSeconds(context) },
    keyOf(context),
    {
      algorithm: ALGORITHM,
      audience: AUDIENCE,
      expiresIn: Math.ceil(rulesOfScan(scan).maxMinutes * MINUTE + grace),
    },
  );
}

export const authenticateJob = operation(internal.authenticateJob, async ({ input }, context) => {
  const { runnerId, exp, ...caller } = readClaims(context, input.token);
  if (exp <= epochSeconds(context) && !(await awaitsResults(context, caller))) throw invalidToken();
  if ((await findRunner(context.db, caller.accountId, runnerId)).revokedAt)
    throw new ServiceError('unauthorized', 'This job token belongs to a runner that has been revoked.');
  return caller;
});

/**
 * The sweep closes an overdue scan about when its token expires, but not while the platform is down. The token lasts
 * until then, or a long outage would cost the results that the runner has spooled.
 */
const awaitsResults = async ({ db }: Context, { scanId, attempt }: JobCaller): Promise<boolean> =>
  (await db.scan.count({ where: { id: scanId, attempt, sealedAt: null, NOT: WAITING } })) > 0;

const invalidToken = () => new ServiceError('unauthorized', 'This job token is not valid, or has expired.');

function readClaims(context: Context, token: string) {
  try {
    const claims = jwt.verify(token, keyOf(context), {
      algorithms: [ALGORITHM],
      audience: AUDIENCE,
      ignoreExpiration: true,
    });
    return jobClaims.parse({ ...(claims as object), kind: 'job' });
  } catch {
    throw invalidToken();
  }
}
