import { unknownFormat } from '../file-error.js';

const UNPACK = 'Send the report itself, plain or gzipped once';

/** Each signature is matched against the file's first bytes, written in hex. */
const BINARY_FORMATS: [signature: RegExp, name: string, advice?: string][] = [
  [/^504b0[35]0[46]/, 'a zip archive or an Excel workbook', 'Unpack an archive, or save a workbook as CSV'],
  [/^d0cf11e0/, 'an Excel or Word document', 'Save a workbook as CSV'],
  [/^255044462d/, 'a PDF document'],
  [/^(?:89504e47|ffd8ff|47494638)/, 'an image'],
  [/^1f8b/, 'a file that was gzipped twice', UNPACK],
  [/^.{514}7573746172(?:00|2020)/, 'a tar archive', UNPACK],
  [
    /^(?:425a683.3141|fd377a585a|28b52ffd|377abcaf|526172211a)/,
    'a bzip2, xz, zstd, 7z or rar archive',
    UNPACK,
  ],
  [/^(?:fffe0000|0000feff)/, 'UTF-32 text', 'Save it as UTF-8'],
];

/** Names what people send by mistake. */
export function refuseBinaryFormats(head: Uint8Array): void {
  const hex = Buffer.from(head.subarray(0, 300)).toString('hex');
  for (const [signature, name, advice] of BINARY_FORMATS) {
    if (signature.test(hex)) throw unknownFormat(name, advice);
  }
}
