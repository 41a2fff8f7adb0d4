import type { Failure } from './client.js';

/** What OpenSSL makes of a reply in plain text. */
const NOT_TLS = /wrong version number|packet length too long|unknown protocol/;
/** The reason, from `…:SSL routines:<function>:<reason>:<source file>:…`. */
const OPENSSL_REASON = /:SSL routines:[^:]{0,100}:([^:]{1,100})/;

/** Why a request failed, as the end of a sentence for the user. */
export function reasonOf({ message }: Failure, url: URL): string {
  const reason = OPENSSL_REASON.exec(message)?.[1];
  if (reason === undefined) return message.trim();
  return NOT_TLS.test(reason)
    ? `port ${url.port || 443} does not speak TLS, so try http:// instead`
    : `the TLS handshake failed (${reason})`;
}
