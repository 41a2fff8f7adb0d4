import { type Mask, maskName, toStorable } from '@sortie/domain';
import { MAX_NOTE_LENGTH, MAX_NOTES } from '../limits.js';
import type { FileAcceptance, FileHistory, FileNote } from '../types.js';
import { parseExpiry } from './expiry.js';
import type { Warn } from './warnings.js';

const MAX_AUTHOR_LENGTH = 200;
/** Some trackers write the year 1 or 1970 for no date. */
const EARLIEST = '1990';

const toAuthor = (name: string | undefined) => name && toStorable(maskName(name), MAX_AUTHOR_LENGTH);

/** Checks and masks a history that is in the file's own spellings. Nothing is left of one that says nothing. */
export function checkHistory(given: FileHistory, mask: Mask, warn: Warn): FileHistory | undefined {
  function toTime(text: string | undefined): string | undefined {
    if (text === undefined) return undefined;
    const time = parseExpiry(text);
    if (time && time >= EARLIEST) return time;
    warn('invalid_date');
    return undefined;
  }
  function toNotes({ text, by, at }: FileNote): FileNote[] {
    const [author, time] = [toAuthor(by), toTime(at)];
    return piecesOf(mask(text)).map((piece, index) => ({
      text: toStorable(piece, MAX_NOTE_LENGTH),
      by: author,
      at: time,
      ...(index > 0 && { part: index + 1 }),
    }));
  }
  const toAcceptance = ({ note, acceptedUntil }: FileAcceptance): FileAcceptance => ({
    note: note && toStorable(mask(note), MAX_NOTE_LENGTH),
    acceptedUntil: toTime(acceptedUntil),
  });

  const { otherAcceptances = [] } = given;
  const notes = given.notes?.slice(0, MAX_NOTES + 1).flatMap(toNotes) ?? [];
  if (Math.max(notes.length, otherAcceptances.length) > MAX_NOTES) warn('too_many_notes');
  const history = {
    trackerIds: unlessEmpty(given.trackerIds),
    joinedIds: unlessEmpty(given.joinedIds),
    firstSeenAt: toTime(given.firstSeenAt),
    dueAt: toTime(given.dueAt),
    decidedAt: toTime(given.decidedAt),
    decidedBy: toAuthor(given.decidedBy),
    notes: unlessEmpty(notes.slice(0, MAX_NOTES)),
    otherAcceptances: unlessEmpty(otherAcceptances.slice(0, MAX_NOTES).map(toAcceptance)),
  };
  return Object.values(history).some(Boolean) ? history : undefined;
}

const unlessEmpty = <Item>(items: Item[] | undefined) => (items?.length ? items : undefined);

/** Each fits in a note, and ends with a line or a word if its second half has the end of one. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let rest = text;
  while (rest.length > MAX_NOTE_LENGTH) {
    const most = rest.slice(0, MAX_NOTE_LENGTH).replace(/[\uD800-\uDBFF]$/, '');
    const ends = ['\n', ' '].map((gap) => most.lastIndexOf(gap) + 1);
    const end = ends.find((at) => at > MAX_NOTE_LENGTH / 2) ?? most.length;
    pieces.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...pieces, rest];
}
