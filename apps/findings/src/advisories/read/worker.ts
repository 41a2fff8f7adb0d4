// Runs off the thread that answers requests.
import { gunzipSync } from 'node:zlib';
import { FEED_SOURCES, type FeedName, MAX_FEED_BYTES, MEBIBYTE } from '@sortie/contracts';
import { readEpss } from './epss.js';
import { readKev } from './kev.js';
import { FeedError, type Reading } from './reading.js';
import { readRetireJs } from './retirejs.js';

const READERS = { kev: readKev, epss: readEpss, retirejs: readRetireJs };

/** An error loses its class and its code between threads, so a refusal is a value. */
export type Outcome = { reading: Reading } | { refusal: Pick<FeedError, 'code' | 'message'> };

export default function readFeed({ name, bytes }: { name: FeedName; bytes: Uint8Array }): Outcome {
  try {
    const text = new TextDecoder().decode(unpack(bytes));
    if (text.trim() === '') throw new FeedError('it is empty');
    if (/^\s*</.test(text)) throw new FeedError("it is HTML or XML, such as a proxy's error page");
    const reading = READERS[name](text);
    if (reading.entries === 0) throw new FeedError('it lists no vulnerabilities');
    return { reading };
  } catch (error) {
    if (!(error instanceof FeedError)) throw error;
    const message = `The file cannot be loaded as ${FEED_SOURCES[name].label}: ${error.message}.`;
    return { refusal: { code: error.code, message } };
  }
}

function unpack(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_FEED_BYTES });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE'
      ? new FeedError(`it unpacks to more than ${MAX_FEED_BYTES / MEBIBYTE} MiB`, 'payload_too_large')
      : new FeedError('its gzip data is damaged or cut short');
  }
}
