import { Readable } from 'node:stream';
import { readScanFile } from '../read-scan-file.js';

export const DEFAULT_URL = 'https://target.test/';

function* chunksOf(bytes, size) {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

/** Reads text, bytes, or an object as JSON. */
export async function read(file, { chunkSize = 65_536, ...options } = {}) {
  const bytes = Buffer.from(typeof file === 'string' || Buffer.isBuffer(file) ? file : JSON.stringify(file));
  const results = [];
  const summary = await readScanFile(Readable.from(chunksOf(bytes, chunkSize)), {
    defaultUrl: DEFAULT_URL,
    secretKey: Buffer.from('a key for tests'),
    onResult: (result) => results.push(result),
    ...options,
  });
  return { ...summary, results, warningCodes: summary.warnings.map(({ code }) => code) };
}

/** The error's code and message, as one line. */
export const refusalOf = (file, options = {}) =>
  read(file, options).then(
    () => 'accepted',
    (error) => `${error.code}: ${error.message}`,
  );

/** The parts that the server makes an identity from. */
export const identityOf = ({ tool, ruleId, title, scope, affectedUrl, method, parameter, anchor }) =>
  JSON.stringify([
    tool,
    ruleId ?? title,
    scope === 'site' ? (URL.parse(affectedUrl)?.host ?? affectedUrl) : affectedUrl,
    method,
    parameter,
    anchor,
  ]);

export const countFindings = (results) => new Set(results.map(identityOf)).size;
