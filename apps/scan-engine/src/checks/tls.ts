import { checkServerIdentity } from 'node:tls';
import { bareHostOf, shellQuoted } from '@sortie/domain';
import type { Outcome } from '../http/client.js';
import type { Handshake } from '../http/transport.js';
import type { Rule, Verdict } from '../verdicts/verdict.js';
import type { Check } from './check.js';

const INTERCEPTION = 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:L/A:N';
const CLICKING_THROUGH =
  'Visitors who learn to click through the warning cannot tell this site from an impostor.';

const LEGACY: Rule = {
  id: 'legacy-tls',
  title: 'TLS 1.0 or 1.1 is accepted',
  scope: 'site',
  cweId: 'CWE-327',
  cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  description: 'These versions depend on SHA-1 and on ciphers with known attacks. RFC 8996 retired both.',
  remediation: 'Accept only TLS 1.2 and 1.3.',
};

const EXPIRED: Rule = {
  id: 'expired-certificate',
  title: 'The certificate is out of date',
  scope: 'site',
  cweId: 'CWE-298',
  cvssVector: INTERCEPTION,
  description: `The certificate has expired, or is not valid yet. ${CLICKING_THROUGH}`,
  remediation: 'Renew the certificate, and automate its renewal.',
};

const WRONG_HOST: Rule = {
  id: 'certificate-name-mismatch',
  title: 'The certificate is for another host',
  scope: 'site',
  cweId: 'CWE-297',
  cvssVector: INTERCEPTION,
  description: `The certificate does not name this host. ${CLICKING_THROUGH}`,
  remediation: 'Serve a certificate that lists this host among its subject alternative names.',
};

const UNTRUSTED: Rule = {
  id: 'untrusted-certificate',
  title: 'The certificate is not trusted',
  scope: 'site',
  cweId: 'CWE-295',
  cvssVector: INTERCEPTION,
  description: `The certificate does not lead to an authority that the scanner trusts. ${CLICKING_THROUGH}`,
  remediation:
    'Serve a certificate from a trusted authority, with its intermediates. If yours is private, give it to the engine in NODE_EXTRA_CA_CERTS.',
};

/** OpenSSL reports one reason only, and a date hides whatever it thought of the chain. */
const DATE_REJECTIONS = new Set(['CERT_HAS_EXPIRED', 'CERT_NOT_YET_VALID']);

/** A server turns a version down with an alert, or by hanging up. A timeout proves nothing. */
const VERSION_REFUSAL = /^(ECONNRESET$|ERR_SSL_.*(ALERT|UNSUPPORTED_PROTOCOL|WRONG_VERSION))/;

export const tls: Check = {
  name: 'TLS',
  rules: [LEGACY, EXPIRED, WRONG_HOST, UNTRUSTED],
  async *probe({ client, scope: { start } }) {
    if (start.protocol !== 'https:') return;
    const { value: handshake } = await client.handshake('TLSv1.3');
    if (!handshake) return;
    yield judgeCertificate(start, handshake);
    yield judgeLegacyVersions(start, await client.handshake('TLSv1.1'));
  },

  survivesLogin: () => true,

  // TLS belongs to the origin, so one handshake speaks for any URL on it.
  async revisit({ rule, url }, { client }) {
    const { value: handshake } = await client.handshake('TLSv1.3');
    if (!handshake) return undefined;
    return rule === LEGACY
      ? judgeLegacyVersions(url, await client.handshake('TLSv1.1'))
      : judgeCertificate(url, handshake);
  },
};

function judgeCertificate(url: URL, { certificate, rejection = '' }: Handshake): Verdict {
  const { valid_from: from, valid_to: to } = certificate;
  const isOutOfDate = Date.now() < Date.parse(from) || Date.now() > Date.parse(to);
  const mismatch = checkServerIdentity(bareHostOf(url), certificate);
  const isChainJudged = !(isOutOfDate && DATE_REJECTIONS.has(rejection));
  const isUntrusted = isChainJudged && rejection !== '' && rejection !== 'ERR_TLS_CERT_ALTNAME_INVALID';

  const reproduction = [`${openssl(url)} </dev/null | openssl x509 -noout -text`, 'Read the certificate.'];
  const sightings = [
    isOutOfDate && { rule: EXPIRED, evidence: `The certificate is valid from ${from} to ${to}.` },
    mismatch && { rule: WRONG_HOST, evidence: mismatch.message.slice(0, 1000) },
    isUntrusted && { rule: UNTRUSTED, evidence: `Verification failed with ${rejection}.` },
  ].flatMap((found) => (found ? { ...found, reproduction } : []));
  return { url, sightings, covered: [EXPIRED, WRONG_HOST, ...(isChainJudged ? [UNTRUSTED] : [])] };
}

function judgeLegacyVersions(url: URL, { value: handshake, failure }: Outcome<Handshake>): Verdict {
  if (failure)
    return { url, sightings: [], covered: VERSION_REFUSAL.test(failure.code ?? '') ? [LEGACY] : [] };

  const version = handshake.protocol === 'TLSv1' ? '-tls1' : '-tls1_1';
  const sighting = {
    rule: LEGACY,
    evidence: `The server completed a ${handshake.protocol} handshake.`,
    reproduction: [
      `${openssl(url)} ${version} -cipher 'DEFAULT@SECLEVEL=0' </dev/null`,
      'See that the handshake completes.',
    ],
  };
  return { url, sightings: [sighting], covered: [LEGACY] };
}

const openssl = ({ hostname, port }: URL): string =>
  `openssl s_client -connect ${shellQuoted(`${hostname}:${port || '443'}`)}`;
