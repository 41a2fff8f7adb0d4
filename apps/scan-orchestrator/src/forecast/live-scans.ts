import { DEFAULT_MAX_MINUTES, type TargetRules } from '@sortie/contracts';
import { sql } from 'kysely';
import { kysely, type Tx } from '../context.js';
import { HOLDS_RUNNER, WAITING } from '../scans/scan-status.js';

/** A scan that waits for a runner, or holds one. */
export type LiveScan = Awaited<ReturnType<typeof listLiveScans>>[number];

/** Oldest first, without those that a stop-all is about to cancel. */
export async function listLiveScans(tx: Tx, accountId: string) {
  const scans = await kysely(tx)
    .selectFrom('scans')
    .innerJoin('targets', 'targets.id', 'targetId')
    .select([
      'scans.id',
      'status',
      'targetId',
      'engine',
      'modelPreset',
      'parentScanId',
      'runnerId',
      'pinnedRunnerIds',
    ])
    .select([
      'scans.scanUrl',
      'scans.network',
      'scans.visibility',
      'deadlineAt',
      'startedAt',
      'scans.updatedAt',
    ])
    .select((eb) => {
      // Until it is claimed, a scan follows its target's rules.
      const rules = eb
        .case()
        .when('status', 'in', WAITING.status.in)
        .then(eb.ref('targets.rules'))
        .else(eb.ref('scans.rules'))
        .end();
      const rule = <Name extends keyof TargetRules>(name: Name) =>
        sql<NonNullable<TargetRules[Name]> | null>`${rules} -> ${sql.lit(name)}`.as(name);
      return [rule('maxMinutes'), rule('testingWindows'), rule('authorization')];
    })
    .where('scans.accountId', '=', accountId)
    .where('status', 'in', [...WAITING.status.in, ...HOLDS_RUNNER.status.in])
    .where('outcome', 'is', null)
    .where('stopRequestedAt', 'is', null)
    .orderBy('scans.createdAt')
    .orderBy('scans.id')
    .execute();

  return scans.map((scan, ageRank) => ({
    ...scan,
    ageRank,
    isRetest: scan.parentScanId !== null,
    maxMinutes: scan.maxMinutes ?? DEFAULT_MAX_MINUTES,
  }));
}
