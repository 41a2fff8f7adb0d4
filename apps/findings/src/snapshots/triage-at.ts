import { type Cursor, type Decision, isDismissed, isOpen, type SnapshotFinding } from '@sortie/contracts';
import { groupBy, isWorse } from '@sortie/domain';
import { anyOf, isoOrNull } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import type { StatusChange } from '../generated/client.js';
import { ONLY_ORDER } from '../matching/match-findings.js';
import { PROVED_AFTER_CHANGE_ID } from './record-cursor.js';
import type { readSightings } from './sightings-at.js';
import { kysely } from '../store/sql.js';

type Sighting = Awaited<ReturnType<typeof readSightings>>[number];

/** Gives a function that adds to each of these findings how it was triaged at a cursor, and what showed that it was gone. */
export async function readTriage(tx: Tx, ids: string[], { scanNumber, lastChangeId }: Cursor) {
  const db = kysely(tx);
  const changes = await db
    .selectFrom('statusChanges')
    .selectAll()
    .where('findingId', '=', anyOf(ids))
    .orderBy('findingId')
    .orderBy('id')
    .execute();
  const made = changes.filter(({ id }) => id <= lastChangeId);
  const histories = groupBy(made, ({ findingId }) => findingId);

  const proofRows = await db
    .selectFrom('proofs')
    .select(['findingId', 'verifiedAt', PROVED_AFTER_CHANGE_ID.as('lastChangeId')])
    .where('findingId', '=', anyOf(ids))
    .where('fromNumber', '<=', scanNumber)
    .where((eb) => eb('untilNumber', 'is', null).or('untilNumber', '>', scanNumber))
    .execute();
  const proofs = new Map(proofRows.map((proof) => [proof.findingId, proof]));

  return ({ firstSeenScanId, droppedAfterChangeId, ...finding }: Sighting): SnapshotFinding => {
    const { id, severity } = finding;
    const history: StatusChange[] = histories.get(id) ?? [];
    const moves = history.filter(isMove);
    const userStatus = history.at(-1)?.toStatus ?? 'open';
    const triagedAs = history.findLast((change) => change.triagedSeverity)?.triagedSeverity;

    // A person's retest that finds it again ends a proof. Whoever reopens it doubts the proof, even if it is closed again.
    const proof = proofs.get(id);
    const sinceProof = history.filter((change) => change.id > (proof?.lastChangeId ?? Infinity));
    const isDisproved = sinceProof.some(({ retest }) => retest === 'still_present');
    const verifiedAt = isDisproved ? undefined : proof?.verifiedAt;
    const isProved = verifiedAt !== undefined && !sinceProof.some(({ toStatus }) => isOpen(toStatus));
    const isDropped =
      userStatus === 'fixed' && (droppedAfterChangeId ?? -1) >= (moves.at(-1)?.id ?? Infinity);
    // Any later change of status ends it.
    const retest = history.findLast((change) => change.retest !== null || isMove(change));

    return Object.assign(finding, {
      userStatus,
      verifiedAt: isoOrNull(verifiedAt ?? null),
      isShownGone: isProved || isDropped,
      manualRetest:
        retest?.retest === 'fixed'
          ? { by: retest.actorName ?? '', at: retest.createdAt.toISOString(), note: retest.note ?? '' }
          : null,
      acceptedUntil: isoOrNull(history.at(-1)?.acceptedUntil ?? null),
      dismissedAs: isDismissed(userStatus) && triagedAs && isWorse(severity, triagedAs) ? triagedAs : null,
      isDismissalInDoubt: isDismissed(userStatus) && isMatchInDoubt(history),
      acceptance: userStatus === 'accepted_risk' ? decisionIn(history) : null,
      dismissal: userStatus === 'false_positive' ? decisionIn(history) : null,
      transitions: moves.map(({ toStatus, createdAt, actorId }) => ({
        to: toStatus,
        at: createdAt.toISOString(),
        isOnArrival: actorId === firstSeenScanId,
      })),
    });
  };
}

const isMove = ({ fromStatus, toStatus }: StatusChange): boolean => fromStatus !== toStatus;

/** Only its order matched it to a result, and nobody has decided on it since. */
function isMatchInDoubt(history: StatusChange[]): boolean {
  const sinceDecision = history.slice(history.findLastIndex(({ triagedSeverity }) => triagedSeverity) + 1);
  return sinceDecision.some(({ actorType, note }) => actorType === 'system' && note === ONLY_ORDER);
}

/** Whoever last set a dismissed finding's status or its expiry, or reviewed it, answers for it. */
function decisionIn(history: StatusChange[]): Decision | null {
  const decision = history.findLast((change, index) => {
    // A note alone has no severity, and is passed over.
    const earlier = history
      .slice(0, index)
      .findLast(({ triagedSeverity }) => triagedSeverity)?.triagedSeverity;
    const isReview = change.triagedSeverity && earlier && change.triagedSeverity !== earlier;
    const setsExpiry = change.acceptedUntil?.getTime() !== history[index - 1]?.acceptedUntil?.getTime();
    return isMove(change) || setsExpiry || isReview;
  });
  if (!decision) return null;

  const notes = history
    .slice(history.findLastIndex(isMove))
    .filter(({ note, retest, actorType }) => note !== null && retest === null && actorType !== 'system');
  const isOwn = ({ id, actorId }: StatusChange) =>
    id === decision.id || (id > decision.id && actorId !== null && actorId === decision.actorId);
  // An acceptance's reason is its last note. A false positive's is its decider's first, so that no remark replaces it.
  const reason =
    decision.toStatus === 'accepted_risk'
      ? notes.at(-1)
      : (notes.find(isOwn) ?? notes.find(({ id }) => id < decision.id));
  return { by: decision.actorName, at: decision.createdAt.toISOString(), note: reason?.note ?? null };
}
