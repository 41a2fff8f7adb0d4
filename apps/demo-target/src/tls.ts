import type { SecureContextOptions } from 'node:tls';
import { generate } from 'selfsigned';
import type { Visit } from './route.js';

/** A name rather than an address, because browsers ignore HSTS from an address. */
export const TLS_HOST = 'localhost';

const KEY = { keyType: 'ec', algorithm: 'sha256' } as const;

const daysFromNow = (days: number): Date => new Date(Date.now() + days * 86_400_000);

export interface DemoTls {
  certificateAuthority: string;
  settingsFor: (has: Visit['has']) => SecureContextOptions;
}

/** Makes a throwaway certificate authority, whose keys never leave memory. */
export async function createDemoTls(): Promise<DemoTls> {
  const authority = await generate([{ name: 'commonName', value: 'Sortie demo authority' }], {
    ...KEY,
    notBeforeDate: daysFromNow(-90),
    extensions: [
      { name: 'basicConstraints', cA: true, critical: true },
      { name: 'keyUsage', keyCertSign: true, critical: true },
    ],
  });

  const issue = async (notAfterDate: Date) => {
    const issued = await generate([{ name: 'commonName', value: TLS_HOST }], {
      ...KEY,
      notBeforeDate: daysFromNow(-90),
      notAfterDate,
      ca: { key: authority.private, cert: authority.cert },
      extensions: [{ name: 'subjectAltName', altNames: [{ type: 2, value: TLS_HOST }] }],
    });
    return { key: issued.private, cert: issued.cert };
  };
  const [current, expired] = await Promise.all([issue(daysFromNow(90)), issue(daysFromNow(-1))]);

  return {
    certificateAuthority: authority.cert,
    settingsFor: (has) => ({
      ...(has('expired-certificate') ? expired : current),
      // OpenSSL 3 speaks TLS 1.0 and 1.1 only at its lowest security level.
      ...(has('legacy-tls') && { minVersion: 'TLSv1', ciphers: 'DEFAULT@SECLEVEL=0' }),
    }),
  };
}
