import { isIP } from 'node:net';

const DAY_MS = 86_400_000;

export interface Certificate {
  key: string;
  cert: string;
}

/** Vouches for this one host, and for nothing else. Its key never leaves memory. */
export async function throwAwayCertificate(host: string): Promise<Certificate> {
  // In a split bundle, a CommonJS library has only its default export.
  const { generate } = (await import('selfsigned')).default;
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'Sortie guard proxy' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    notBeforeDate: new Date(Date.now() - DAY_MS),
    notAfterDate: new Date(Date.now() + 2 * DAY_MS),
    extensions: [
      { name: 'subjectAltName', altNames: [isIP(host) ? { type: 7, ip: host } : { type: 2, value: host }] },
    ],
  });
  return { key, cert };
}
