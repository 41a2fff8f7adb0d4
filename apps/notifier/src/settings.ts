import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Environment, readSettings, setting } from '@sortie/service-kit';
import { z } from 'zod';
import { allowListSetting } from './outbound/allow-list.js';

const certificateFile = z.string().transform((path, context) => {
  try {
    const pem = readFileSync(path, 'utf8');
    new X509Certificate(pem);
    return pem;
  } catch {
    context.addIssue('must name a readable file of PEM certificates');
    return z.NEVER;
  }
});

export const keySettings = {
  SVC_ENCRYPTION_KEY: setting
    .secret()
    .describe("Encrypts integrations' credentials. At least 32 random characters."),
  SVC_OLD_ENCRYPTION_KEYS: z
    .string()
    .transform((keys) => keys.split(/\s+/))
    .pipe(z.array(setting.secret()))
    .default([])
    .describe('Earlier keys, with spaces between them.'),
};

export const notifierSettings = {
  ...keySettings,
  SVC_OUTBOUND_ALLOW: allowListSetting.describe(
    'Private hosts, addresses and CIDR ranges that deliveries may reach, with commas or spaces between them.',
  ),
  SVC_OUTBOUND_CA_FILE: certificateFile
    .optional()
    .describe('PEM certificates to trust beside the usual ones, for HTTPS and SMTP.'),
  SVC_SMTP_URL: setting
    .url('smtp', 'smtps')
    .optional()
    .describe('The mail server, as smtps://user:password@host:465 or smtp://…:587.'),
  SVC_MAIL_FROM: z
    .string()
    .regex(
      /^([^<>\p{Cc}]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/u,
      'must be an address, or Name <address>',
    )
    .default('Sortie <sortie@localhost>')
    .describe('The sender of emails.'),
  SVC_INCIDENT_ALERT_URL: setting
    .url('https', 'http')
    .default('https://events.pagerduty.com/v2/enqueue')
    .describe("PagerDuty's address. An account in the EU needs events.eu.pagerduty.com."),
  SVC_PUBLIC_URL: setting
    .publicUrl()
    .optional()
    .describe(
      "Where people reach Sortie. Without it, messages have no links, and a badge's URL is only a path.",
    ),
};

export const readNotifierSettings = (env: Environment) => readSettings(notifierSettings, env);

export type Settings = ReturnType<typeof readNotifierSettings>;
