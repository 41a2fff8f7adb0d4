import type { SecureContext } from 'node:tls';
import { visibilityOfHost } from '@sortie/domain';
import { createTransport, type NodemailerError } from 'nodemailer';
import { z } from 'zod';
import { fitLine } from '../notices/fit.js';
import { toMessage } from '../notices/message.js';
import { causeOf, DeliveryFailure } from '../outbound/outbound.js';
import { toHtml, toText } from './email-body.js';
import { defineProvider, emailAddress, type SendContext } from './provider.js';

type MailContext = SendContext<{ recipients: string[] }, unknown>;

const MAX_RECIPIENTS = 50;
const MAX_SUBJECT = 200;
/** Enough for a digest's list. */
const SECTION_ROOM = 8000;

export const email = defineProvider({
  id: 'email',
  name: 'Email',
  description: "Sends text and HTML mail through the operator's SMTP server.",
  supportedEvents: ['scan.completed', 'scan.failed', 'finding.critical', 'finding.high', 'report.ready'],
  credentials: z.strictObject({
    recipients: z
      .array(emailAddress)
      .min(1)
      .max(MAX_RECIPIENTS)
      .transform((addresses) => [...new Set(addresses)])
      .describe(`Up to ${MAX_RECIPIENTS} addresses.`),
  }),
  config: z.strictObject({
    digestMode: z.boolean().optional().describe('One email for each scan, in place of one for each alert.'),
  }),
  paceSeconds: 0,
  perFinding: 'one_of_the_worst',

  async send(context) {
    const { recipients } = context.credentials;
    const waiting = recipients.filter((_, index) => !context.doneRecipients.includes(index));

    // Nodemailer throws when the server refuses every recipient, and resolves when it refuses only some.
    const { rejectedErrors = [], response } = await post(context, waiting).catch((error: unknown) => {
      const failure = error as NodemailerError;
      if (failure.rejectedErrors?.length === waiting.length) return failure;
      throw error instanceof DeliveryFailure ? error : failureOf(failure, context.signal);
    });
    if (rejectedErrors.length > 0) throw rejectionOf(rejectedErrors, recipients);
    return { responseCode: parseInt(response ?? '') || 250 };
  },
});

async function post({ notice, credentials, settings, secureContext, signal }: MailContext, to: string[]) {
  const { SVC_SMTP_URL: url, SVC_MAIL_FROM: from } = settings;
  if (url === undefined)
    throw new DeliveryFailure('There is no mail server. Ask your operator to set SVC_SMTP_URL.', {
      isFinal: true,
    });

  const message = toMessage({ notice, settings }, SECTION_ROOM);
  return connectTo(url, secureContext).sendMail({
    from,
    // Recipients are credentials, so none is shown to another.
    to: credentials.recipients.length > 1 ? 'undisclosed-recipients:;' : to,
    envelope: { from, to },
    // A mail reader would decode `=?…?=` into any text at all.
    subject: fitLine(`[Sortie] ${message.headline.replaceAll('=?', '= ?')}`, MAX_SUBJECT),
    text: toText(message),
    html: toHtml(message),
    // The same on a retry, so that a mailbox can drop a second copy.
    messageId: `<${notice.id}@sortie.invalid>`,
    headers: { 'Auto-Submitted': 'auto-generated' },
    signal,
  });
}

const isTemporary = ({ responseCode = 0 }: NodemailerError): boolean => responseCode < 500;

function failureOf(error: NodemailerError, signal: AbortSignal): DeliveryFailure {
  const cause = causeOf(error, signal);
  const what = error.code === 'EAUTH' ? 'refused the login in SVC_SMTP_URL' : 'did not take the message';
  return new DeliveryFailure(`The mail server ${what}: ${cause}`, {
    responseCode: error.responseCode,
    isFinal: !isTemporary(error),
  });
}

/** Recipients are credentials, so each is named by its number. Only those that were deferred get it again. */
function rejectionOf(rejections: NodemailerError[], recipients: string[]): DeliveryFailure {
  const indexOf = ({ recipient = '' }: NodemailerError) =>
    recipients.findIndex((address) => address.toLowerCase() === recipient.toLowerCase());
  const deferred = rejections.filter(isTemporary).map(indexOf);
  const reasons = rejections.map(
    (each) => `Recipient ${indexOf(each) + 1}: ${each.response ?? each.message}`,
  );

  return new DeliveryFailure(
    `Refused for ${rejections.length} of ${recipients.length}. ${reasons.join('; ')}`,
    {
      responseCode: rejections[0]?.responseCode,
      isFinal: deferred.length === 0,
      doneRecipients: [...recipients.keys()].filter((index) => !deferred.includes(index)),
    },
  );
}

/** Mail holds evidence, and signing in a password, so neither leaves this machine without TLS unless the URL says so. */
export function connectTo(url: string, secureContext: SecureContext | undefined) {
  // A relay on this machine seldom has a certificate for its name, and nobody can come between.
  const isRemote = visibilityOfHost(new URL(url).hostname) !== 'localhost';
  return createTransport({ url, requireTLS: isRemote, tls: { secureContext, rejectUnauthorized: isRemote } });
}
