import { isOpen, type UserStatus } from '@sortie/contracts';
import type { Severity } from '@sortie/domain';
import type { Selectable } from 'kysely';
import type { Finding } from '../generated/tables.js';

export type TrackedFinding = Pick<Selectable<Finding>, 'severity' | 'firstSeenAt' | 'transitions'>;

export interface Fix {
  severity: Severity;
  openedAt: Date;
  fixedAt: Date;
}

/** What happened to one finding. */
export interface Timeline {
  status: UserStatus;
  /** Its first sighting, and each reopening. */
  openings: Date[];
  /** At most one for each opening. */
  fixes: Fix[];
  /** When it last stopped being open, or was fixed. Null if it never has. */
  closedAt: Date | null;
}

export function timelineOf({ severity, firstSeenAt, transitions }: TrackedFinding): Timeline {
  // What was decided of it in a preview only sets the status that it starts with.
  const earlier = transitions.filter(({ at }) => new Date(at) < firstSeenAt);
  const later = transitions.filter(({ at }) => new Date(at) >= firstSeenAt);
  // One that was imported as fixed was never open here, and its few milliseconds would flatter the mean.
  const arrivedFixed = later[0]?.isOnArrival && later[0].to === 'fixed';
  const status = arrivedFixed ? 'fixed' : (earlier.at(-1)?.to ?? 'open');
  const openings = isOpen(status) ? [firstSeenAt] : [];
  const timeline: Timeline = { status, openings, fixes: [], closedAt: null };

  for (const { to, at } of later) {
    const time = new Date(at);
    const openedAt = openings.at(-1);
    const isFix = to === 'fixed' && openedAt && timeline.fixes.at(-1)?.openedAt !== openedAt;

    if (isOpen(to) && !isOpen(timeline.status)) openings.push(time);
    if (isFix) timeline.fixes.push({ severity, openedAt, fixedAt: time });
    if (isFix || (isOpen(timeline.status) && !isOpen(to))) timeline.closedAt = time;
    timeline.status = to;
  }
  return timeline;
}
