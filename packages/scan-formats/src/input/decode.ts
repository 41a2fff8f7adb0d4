import { isAscii, isUtf8 } from 'node:buffer';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { HEAD_LENGTH } from '../limits.js';
import type { Warnings } from '../results/warnings.js';
import { peekBytes, peekText } from './peek.js';

/** It may follow a licence comment, although XML forbids that. */
const XML_DECLARATION = /^(\s*(?:<!--[^]*?-->\s*)?)<\?xml\s[^<>]{0,200}\?>/;

/** The file's text, the same however it was saved: no byte-order mark, no XML declaration, and `\n` line ends. */
export async function* decode(
  bytes: AsyncIterableIterator<Uint8Array>,
  warnings: Warnings,
): AsyncGenerator<string> {
  const { head, chunks } = await peekText(withUnixLineEnds(toText(bytes, warnings)));
  // The declaration gives way to its line ends, so that later lines keep their numbers.
  yield head
    .replace(/^\uFEFF+/, '')
    .replace(XML_DECLARATION, (all, before: string) => before + all.slice(before.length).replace(/.+/g, ''));
  yield* withoutFirst(head.length, chunks);
}

export async function* withoutFirst(length: number, text: AsyncIterable<string>): AsyncGenerator<string> {
  let toSkip = length;
  for await (const chunk of text) {
    if (chunk.length > toSkip) yield chunk.slice(toSkip);
    toSkip = Math.max(0, toSkip - chunk.length);
  }
}

/**
 * Decodes by the byte-order mark, or else as UTF-8 or Windows-1252. The two agree on ASCII, which a file may keep to for
 * megabytes, so the choice waits for another byte. Detectors that go by statistics misread a short file with one accent.
 */
async function* toText(bytes: AsyncIterableIterator<Uint8Array>, warnings: Warnings): AsyncGenerator<string> {
  for await (const chunk of bytes) {
    if (isAscii(chunk)) {
      yield Buffer.from(chunk).toString();
      continue;
    }
    const rest = await peekBytes(bytes);
    const sample = Buffer.concat([chunk, rest.head]);
    // Unless the file ends there, the sample may end with up to three bytes of a character.
    const cuts = rest.head.length < HEAD_LENGTH ? [0] : [0, 1, 2, 3];
    const isUnicode = cuts.some((cut) => isUtf8(sample.subarray(0, sample.length - cut)));
    const encoding = getBOMEncoding(sample) ?? (isUnicode ? 'utf-8' : 'windows-1252');
    if (encoding === 'windows-1252') warnings.add('not_utf8');

    const decoder = new TextDecoder(encoding);
    yield decoder.decode(chunk, { stream: true });
    for await (const next of rest.chunks) yield decoder.decode(next, { stream: true });
    yield decoder.decode();
  }
}

async function* withUnixLineEnds(text: AsyncIterable<string>): AsyncGenerator<string> {
  let followsReturn = false;
  for await (const chunk of text) {
    if (chunk === '') continue;
    const rest = followsReturn ? chunk.replace(/^\n/, '') : chunk;
    yield rest.includes('\r') ? rest.replace(/\r\n?/g, '\n') : rest;
    followsReturn = chunk.endsWith('\r');
  }
}
