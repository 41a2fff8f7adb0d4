import { isUtf8 } from 'node:buffer';

/** Bytes 0x80 to 0x9F. Some releases of Node decode them as Latin-1, even when asked for Windows-1252. */
const WINDOWS_1252 = '€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ';

const SEQUENCE_OR_STRAY_BYTE =
  /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}|[\x80-\x9F]/g;
const UNFINISHED_SEQUENCE = /(?:[\xC2-\xF4]|[\xE0-\xF4][\x80-\xBF]|[\xF0-\xF4][\x80-\xBF]{2})$/;

/**
 * Decodes UTF-8, and takes any byte that is not part of it for Windows-1252. Deciding byte by byte suits both a
 * spreadsheet whose first accent is on its last row, and a UTF-8 report that quotes a few raw bytes.
 */
export class LenientUtf8Decoder {
  #unfinished: Uint8Array = new Uint8Array();

  constructor(private readonly onFallback: () => void) {}

  decode(chunk: Uint8Array = new Uint8Array(), { stream = false } = {}): string {
    const bytes = Buffer.concat([this.#unfinished, chunk]);
    const tail = stream ? UNFINISHED_SEQUENCE.exec(bytes.subarray(-3).toString('latin1')) : null;
    const whole = bytes.subarray(0, bytes.length - (tail?.[0].length ?? 0));
    this.#unfinished = bytes.subarray(whole.length);
    if (isUtf8(whole)) return whole.toString();

    this.onFallback();
    return whole
      .toString('latin1')
      .replace(SEQUENCE_OR_STRAY_BYTE, (found) =>
        found.length > 1
          ? Buffer.from(found, 'latin1').toString()
          : WINDOWS_1252.charAt(found.charCodeAt(0) - 0x80),
      );
  }
}
