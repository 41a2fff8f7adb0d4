import { isOpen, type SnapshotFinding } from '@sortie/contracts';
import { compareSeverities, compareTexts, countSeverities, groupBy } from '@sortie/domain';
import type { ScanRecord } from './scan-notes.js';

/** How many open findings are written up in full, and how many rows a table has. The rest are counted. */
export const LIMITS = {
  target: { inFull: 200, rows: 2000 },
  node: { inFull: 50, rows: 500 },
};

export interface Subject {
  domain: string;
  /** Null for the whole target. */
  nodeKey: string | null;
  findings: SnapshotFinding[];
  scans: ScanRecord;
}

export type Outline = ReturnType<typeof toOutline>;

/** A subject's findings, sorted into the parts of its report. Each list is in the report's order. */
export function toOutline({ findings, ...subject }: Subject) {
  const { scans, nodeKey } = subject;
  const limits = nodeKey === null ? LIMITS.target : LIMITS.node;
  const all = findings.toSorted(reportOrder);
  const real = all.filter(({ userStatus }) => userStatus !== 'false_positive');
  const open = real.filter(({ userStatus }) => isOpen(userStatus));
  const closed = real.filter(({ userStatus }) => !isOpen(userStatus));
  const unproven = closed.filter(({ verifiedAt }) => verifiedAt === null);
  const claimed = unproven.filter(({ userStatus }) => userStatus === 'fixed');

  let asOf = (scans.unfinished ?? scans.latest).endedAt;
  for (const { transitions, manualRetest } of findings)
    for (const { at } of manualRetest ? [...transitions, manualRetest] : transitions)
      if (at > asOf) asOf = at;

  return {
    ...subject,
    /** The last scan, retest or change of status. Never the time of writing, so that the same facts give the same text. */
    asOf,
    counts: countSeverities(open),
    open,
    inFull: open.slice(0, limits.inFull),
    accepted: unproven.filter(({ userStatus }) => userStatus === 'accepted_risk'),
    /** With the accepted risks that a scan no longer finds. */
    verified: closed.filter(({ verifiedAt }) => verifiedAt !== null),
    /** Fixed on the word of a person who tested them again. */
    retestedByHand: claimed.filter(({ manualRetest }) => manualRetest),
    markedFixed: claimed.filter(({ manualRetest }) => !manualRetest),
    /** Dismissed ones, false positives among them, that have since turned up at a higher severity or been matched in doubt. */
    toReview: all.filter(
      ({ dismissedAs, isDismissalInDoubt, verifiedAt }) =>
        (dismissedAs !== null || isDismissalInDoubt) && verifiedAt === null,
    ),
    falsePositiveCount: findings.length - real.length,
    changes: groupBy(real, changeOf),
    maxRows: limits.rows,
  };
}

/** That a closed finding is still there, or was not looked for, is no news. */
const changeOf = ({ change, userStatus }: SnapshotFinding) =>
  isOpen(userStatus) || (change !== 'still_present' && change !== 'not_retested') ? change : null;

/** By severity, and then as the latest scan lists them. Those that it did not see come after, newest first. */
const reportOrder = (a: SnapshotFinding, b: SnapshotFinding): number =>
  compareSeverities(a.severity, b.severity) ||
  Number(b.order.isFromLatest) - Number(a.order.isFromLatest) ||
  b.order.scanNumber - a.order.scanNumber ||
  a.order.position - b.order.position ||
  compareTexts(b.order.movedAt, a.order.movedAt) ||
  compareTexts(a.appearanceId, b.appearanceId);
