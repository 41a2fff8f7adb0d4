import { toPlainLine, toStorable, withoutControls } from '@sortie/domain';

/** One line, without control characters, of at most this length. */
export const fitLine = (text: string, maxLength: number): string =>
  toStorable(toPlainLine(text).trim(), maxLength);

/** The same, but keeping its line breaks and tabs. */
export const fitLines = (text: string, maxLength: number): string =>
  withoutControls(toStorable(text.replace(/\r\n?/g, '\n').trim(), maxLength));

const MOST_ROOM = 4000;

/**
 * Builds a payload with less and less room for each long text, until its JSON is small enough. Escapes, markup and
 * UTF-8 can each multiply a text's size, so no one length suits all texts.
 */
export function shrinkToFit<Payload>(maxBytes: number, build: (room: number) => Payload): Payload {
  for (let room = MOST_ROOM; ; room = Math.ceil(room / 2)) {
    const payload = build(room);
    if (room === 1 || Buffer.byteLength(JSON.stringify(payload)) <= maxBytes) return payload;
  }
}
