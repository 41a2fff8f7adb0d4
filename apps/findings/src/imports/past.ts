import { compareTexts } from '@sortie/domain';
import type { FileHistory, FileNote } from '@sortie/scan-formats';

export interface Past extends Pick<FileHistory, 'firstSeenAt' | 'dueAt' | 'decidedAt' | 'decidedBy'> {
  /** Those from before its status was decided, oldest first. */
  earlierNotes: FileNote[];
  laterNotes: FileNote[];
}

const earliest = (times: (string | undefined)[]) => times.filter((time) => time !== undefined).sort()[0];

/**
 * One past from those of the results that became one finding. It was found with the first of them, and decided with the
 * last. Times are compared as text, and only a due date may lie ahead.
 */
export function pastOf(histories: FileHistory[], now: string): Past {
  const ifPast = (time: string | undefined) => (time !== undefined && time <= now ? time : undefined);
  const firstSeenAt = ifPast(earliest(histories.map((history) => history.firstSeenAt)));
  const decision = histories.toSorted((a, b) => compareTexts(a.decidedAt ?? '', b.decidedAt ?? '')).at(-1);
  const decided = ifPast(decision?.decidedAt);
  // An acceptance may be older than a finding that it covers.
  const decidedAt = decided && firstSeenAt && (decided < firstSeenAt ? firstSeenAt : decided);

  const given = histories
    .flatMap(({ notes = [] }) => notes)
    .map((note) => ({ ...note, at: ifPast(note.at) }));
  const notes = [
    ...new Map(given.map((note) => [JSON.stringify([note.at, note.text, note.part]), note])).values(),
  ].sort((a, b) => compareTexts(a.at ?? now, b.at ?? now));
  const isEarlier = ({ at }: FileNote) => at !== undefined && at < (decidedAt ?? now);
  return {
    firstSeenAt,
    dueAt: earliest(histories.map((history) => history.dueAt)),
    decidedAt,
    decidedBy: decision?.decidedBy,
    earlierNotes: notes.filter(isEarlier),
    laterNotes: notes.filter((note) => !isEarlier(note)),
  };
}
