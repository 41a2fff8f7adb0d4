import { type Mask, maskName, toStorable } from '@sortie/domain';
import { MAX_NOTE_LENGTH, MAX_NOTES } from '../limits.js';
import type { FileHistory, FileNote } from '../types.js';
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
  function toNote({ text, by, at }: FileNote): FileNote {
    const masked = mask(text);
    if (masked.length > MAX_NOTE_LENGTH) warn('long_note');
    return { text: toStorable(masked, MAX_NOTE_LENGTH), by: toAuthor(by), at: toTime(at) };
  }

  const { notes = [] } = given;
  if (notes.length > MAX_NOTES) warn('too_many_notes');
  const history = {
    firstSeenAt: toTime(given.firstSeenAt),
    dueAt: toTime(given.dueAt),
    decidedAt: toTime(given.decidedAt),
    decidedBy: toAuthor(given.decidedBy),
    notes: notes.length > 0 ? notes.slice(0, MAX_NOTES).map(toNote) : undefined,
  };
  return Object.values(history).some(Boolean) ? history : undefined;
}
