import { isAscii, isUtf8 } from 'node:buffer';
import type { Warnings } from '../results/warnings.js';
import { refuseBinaryFormats } from './binary-formats.js';
import { LenientUtf8Decoder } from './lenient-utf8.js';
import { peekBytes, peekText } from './peek.js';

interface Decoder {
  decode: (chunk?: Uint8Array, options?: { stream: boolean }) => string;
}

/** It may follow a licence comment, although XML forbids that. */
const XML_DECLARATION = /^(\s*(?:<!--[^]*?-->\s*)?)<\?xml\s[^<>]{0,200}\?>/;
const DECLARED_ENCODING = /^\s*<\?xml\s[^<>]{0,100}encoding=["']([\w-]+)/;

/** The file's text, the same however it was saved: no byte-order mark, no XML declaration, and `\n` line ends. */
export async function* decode(bytes: AsyncIterable<Uint8Array>, warnings: Warnings): AsyncGenerator<string> {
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

async function* toText(bytes: AsyncIterable<Uint8Array>, warnings: Warnings): AsyncGenerator<string> {
  const { head, chunks } = await peekBytes(bytes);
  refuseBinaryFormats(head);
  const decoder: Decoder =
    utf16Decoder(head) ?? declaredDecoder(head) ?? new LenientUtf8Decoder(() => warnings.add('not_utf8'));

  for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** Without a byte-order mark, UTF-16 shows in the zero that goes with each ASCII character. */
function utf16Decoder(head: Uint8Array): Decoder | undefined {
  const sample = head.subarray(0, 200);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const oddZeroSurplus = zerosAt(1) - zerosAt(0);

  if ((head[0] === 0xff && head[1] === 0xfe) || oddZeroSurplus > sample.length / 4) {
    return new TextDecoder('utf-16le');
  }
  if ((head[0] === 0xfe && head[1] === 0xff) || -oddZeroSurplus > sample.length / 4) {
    return new TextDecoder('utf-16be');
  }
  return undefined;
}

/** Editors change a file's encoding and leave its declaration, so the bytes have the last word. */
function declaredDecoder(head: Uint8Array): Decoder | undefined {
  const label = DECLARED_ENCODING.exec(Buffer.from(head).toString('latin1'))?.[1];
  if (label === undefined || (isUtf8(head) && !isAscii(head))) return undefined;
  try {
    const decoder = new TextDecoder(label);
    return /^(?:utf-|windows-1252)/.test(decoder.encoding) ? undefined : decoder;
  } catch {
    return undefined;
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
