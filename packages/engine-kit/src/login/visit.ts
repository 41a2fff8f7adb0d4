import { messageOf } from '@sortie/domain';
import { AddressRefused, type Reply } from '@sortie/guarded-http';
import type { Request, Send } from '../http/send.js';

const UNTRUSTED = /CERT|UNABLE_TO_VERIFY/;

/** What to tell the login's owner, if a request failed with this code because of a certificate. */
export const certificateFaultOf = (code = '', owner = 'the target'): string | undefined =>
  UNTRUSTED.test(code)
    ? `${owner}'s certificate is not trusted (${code}). Add its authority with NODE_EXTRA_CA_CERTS, or set allowUntrustedCertificate`
    : undefined;

/** One request of a login, with a failure put in the words that the login's owner needs. */
export async function visit(send: Send, request: Request): Promise<Reply> {
  try {
    return await send(request);
  } catch (error) {
    const { name, code } = error as NodeJS.ErrnoException;
    if (error instanceof AddressRefused || name === 'AbortError' || name === 'TimeoutError') throw error;
    throw new LoginError(
      certificateFaultOf(code) ?? `${request.url.pathname} could not be requested: ${messageOf(error)}`,
    );
  }
}

/** Why a login does not work, as the end of a sentence. It quotes neither a secret nor a reply. */
export class LoginError extends Error {
  override readonly name = 'LoginError';
}
