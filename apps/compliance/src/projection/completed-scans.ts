import { APP_NOT_SEEN, LOGIN_LOST, SCORING_METHOD, type SnapshotFinding } from '@sortie/contracts';
import { type EndedScan, isImport, isThin } from '@sortie/projection';
import { sql } from 'kysely';
import { kysely, type Tx } from '../context.js';
import { addDays } from '../dates.js';
import { FRAMEWORKS } from '../frameworks/catalogue.js';
import { assess, coverageOf, meanScoreOf } from '../scoring/assess.js';
import { type CompletedScan, EVIDENCE_DAYS } from '../scoring/coverage.js';
import { groupsOf } from '../scoring/findings.js';

/** Its point in the history is judged as of its own time, so it comes out the same however late it is added. */
export async function addCompletedScan(
  tx: Tx,
  targetId: string,
  ended: EndedScan,
  findings: SnapshotFinding[],
) {
  const latestScan = toCompletedScan(ended);
  const earlierScans = await readScansThatCount(tx, targetId, latestScan.number, latestScan.settledAt);
  const evidence = { earlierScans, latestScan, groups: groupsOf(findings) };
  const { frameworks, setAside } = assess(FRAMEWORKS, evidence, latestScan.settledAt).summary;

  await tx.scan.createMany({
    data: {
      ...latestScan,
      targetId,
      overallScore: meanScoreOf(frameworks),
      coverage: coverageOf(frameworks),
      frameworkScores: Object.fromEntries(frameworks.map(({ frameworkId, score }) => [frameworkId, score])),
      method: SCORING_METHOD,
      setAside,
      untestedFrameworks: frameworks.flatMap(({ isTested, frameworkId }) => (isTested ? [] : frameworkId)),
    },
  });
}

/** Those that can bear on an assessment, oldest first: recent tests, and the last scan of each kind however old. */
export function readScansThatCount(tx: Tx, targetId: string, upToNumber: number, now: Date) {
  const scans = kysely(tx)
    .selectFrom('scans')
    .where('targetId', '=', targetId)
    .where('number', '<=', upToNumber);
  const tests = scans.where('cweIds', '<>', sql.val<string[]>([]));
  const kinds = [scans, tests].flatMap((kind) => [kind, kind.where('isFull', '=', true)]);
  const wanted = [
    tests.select('number').where('settledAt', '>=', addDays(now, -EVIDENCE_DAYS)),
    ...kinds.map((kind) => kind.select('number').orderBy('number', 'desc').limit(1)),
  ];
  return scans
    .select(['id', 'number', 'settledAt', 'isFull', 'isThin', 'cweIds'])
    .where((eb) => eb.or(wanted.map((numbers) => eb('number', 'in', numbers))))
    .orderBy('number')
    .execute();
}

function toCompletedScan(scan: EndedScan): CompletedScan {
  // Such a scan may have tested only a login page or a firewall, which is why it verifies no fix either.
  const missedTheApp = scan.warnings.some(({ code }) => code === LOGIN_LOST || code === APP_NOT_SEEN);
  return {
    id: scan.id,
    number: scan.scanNumber,
    settledAt: new Date(scan.settledAt),
    isFull: !isImport(scan) && !scan.isRetest,
    isThin: isThin(scan) || scan.incomplete?.reason === 'cut_short',
    cweIds: missedTheApp ? [] : [...new Set(scan.checks.flatMap(({ cweId }) => cweId ?? []))],
  };
}
