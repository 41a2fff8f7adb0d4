import type { SecureContext } from 'node:tls';
import { visibilityOfHost } from '@sortie/domain';
import { createTransport } from 'nodemailer';

/** Mail holds evidence, and signing in a password, so neither leaves this machine without TLS unless the URL says so. */
export function connectTo(url: string, secureContext: SecureContext | undefined) {
  // A relay on this machine seldom has a certificate for its name, and nobody can come between.
  const isRemote = visibilityOfHost(new URL(url).hostname) !== 'localhost';
  return createTransport({ url, requireTLS: isRemote, tls: { secureContext, rejectUnauthorized: isRemote } });
}
