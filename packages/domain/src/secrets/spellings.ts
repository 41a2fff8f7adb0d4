/** Shorter pieces of base64 turn up by chance. */
const MIN_BASE64_LENGTH = 6;

const NOT_ASCII = /[^\0-\x7f]/gu;

const utf8Of = (text: string): number[] => [...new TextEncoder().encode(text)];
const hexOf = (code: number, width: number): string => code.toString(16).padStart(width, '0');
const codeOf = (character: string): number => character.codePointAt(0) ?? 0;
const percentEncoded = (text: string): string =>
  utf8Of(text)
    .map((byte) => `%${hexOf(byte, 2)}`)
    .join('');

/** The escapes of other characters than ASCII, which `decodeLayer` leaves as they are. */
const ESCAPES: ((character: string) => string)[] = [
  percentEncoded,
  (character) => percentEncoded(character).toUpperCase(),
  (character) => character.replace(/[^]/g, (unit) => `\\u${hexOf(unit.charCodeAt(0), 4)}`),
  (character) => character.replace(/[^]/g, (unit) => `\\u${hexOf(unit.charCodeAt(0), 4).toUpperCase()}`),
  (character) => `&#${codeOf(character)};`,
  (character) => `&#x${hexOf(codeOf(character), 1)};`,
  (character) => `&#x${hexOf(codeOf(character), 1).toUpperCase()};`,
  // UTF-8 read as Latin-1, as servers read headers.
  (character) => String.fromCharCode(...utf8Of(character)),
];

/** The ways in which an app may write a value back, once the escapes of ASCII have been taken off. */
export function spellingsOf(value: string): string[] {
  const texts = [value, ...ESCAPES.map((escape) => value.replace(NOT_ASCII, escape)), ...base64Of(value)];
  // A form writes a space as `+`, and decoding one reads every `+` as a space.
  return [...new Set(texts.flatMap((text) => [text, text.replaceAll(' ', '+'), text.replaceAll('+', ' ')]))];
}

/** Within longer base64, a value starts at one of three offsets, and its edges mix with its neighbours. */
function base64Of(value: string): string[] {
  const bytes = String.fromCharCode(...utf8Of(value));
  const cores = [0, 1, 2].map((offset) =>
    btoa('\0'.repeat(offset) + bytes).slice(
      Math.ceil((offset * 4) / 3),
      Math.floor(((offset + bytes.length) * 4) / 3),
    ),
  );
  return [btoa(bytes), ...cores]
    .filter((text) => text.length >= MIN_BASE64_LENGTH)
    .flatMap((text) => [text, text.replaceAll('+', '-').replaceAll('/', '_')]);
}
