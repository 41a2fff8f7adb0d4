import { APP_NOT_SEEN, LOGIN_LOST, SCORING_METHOD } from '@sortie/contracts';
import { type EndedScan, isFullScan, isThin } from '@sortie/projection';
import type { Tx } from '../context.js';
import { addDays } from '../dates.js';
import { FRAMEWORKS } from '../frameworks/catalogue.js';
import { assess, coverageOf, meanScoreOf } from '../scoring/assess.js';
import { type CompletedScan, EVIDENCE_DAYS } from '../scoring/coverage.js';
import type { ScoredFinding } from '../scoring/findings.js';

/** Its point in the history is judged as of its own time, so it comes out the same however late it is added. */
export async function addCompletedScan(
  tx: Tx,
  targetId: string,
  ended: EndedScan,
  findings: ScoredFinding[],
): Promise<void> {
  const latestScan = toCompletedScan(ended);
  const earlierScans = await readScansThatCount(tx, targetId, latestScan.number, latestScan.settledAt);
  const { frameworks, setAside } = assess(
    FRAMEWORKS,
    { earlierScans, latestScan, findings },
    latestScan.settledAt,
  ).summary;

  await tx.scan.create({
    data: {
      ...latestScan,
      targetId,
      overallScore: meanScoreOf(frameworks),
      coverage: coverageOf(frameworks),
      frameworkScores: Object.fromEntries(frameworks.map(({ frameworkId, score }) => [frameworkId, score])),
      method: SCORING_METHOD,
      setAside,
      untestedFrameworks: frameworks
        .filter(({ isTested }) => !isTested)
        .map(({ frameworkId }) => frameworkId),
    },
    select: { id: true },
  });
}

/** Those that can bear on an assessment, oldest first: recent tests, and the last scan of each kind however old. */
export const readScansThatCount = (
  tx: Tx,
  targetId: string,
  upToNumber: number,
  moment: Date,
): Promise<CompletedScan[]> => tx.$queryRaw<CompletedScan[]>`
  WITH known AS (
    SELECT id, number, settled_at AS "settledAt", is_full AS "isFull", is_thin AS "isThin", cwe_ids AS "cweIds"
    FROM scans WHERE target_id = ${targetId}::uuid AND number <= ${upToNumber}
  )
  SELECT * FROM known
  WHERE ("cweIds" <> '{}' AND "settledAt" >= ${addDays(moment, -EVIDENCE_DAYS)}) OR number IN (
    (SELECT max(number) FROM known),
    (SELECT max(number) FROM known WHERE "isFull"),
    (SELECT max(number) FROM known WHERE "isFull" AND "cweIds" <> '{}'),
    (SELECT max(number) FROM known WHERE "cweIds" <> '{}')
  )
  ORDER BY number`;

function toCompletedScan(scan: EndedScan): CompletedScan {
  // Such a scan may have tested only a login page or a firewall, which is why it verifies no fix either.
  const checks = scan.warnings.some(({ code }) => code === LOGIN_LOST || code === APP_NOT_SEEN)
    ? []
    : scan.checks;
  return {
    id: scan.id,
    number: scan.scanNumber,
    settledAt: new Date(scan.settledAt),
    isFull: isFullScan(scan),
    isThin: isThin(scan) || scan.incomplete?.reason === 'cut_short',
    cweIds: [...new Set(checks.flatMap(({ cweId }) => cweId ?? []))],
  };
}
