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
  SVC_ENCRYPTION_KEY: setting.secret(),
  SVC_OLD_ENCRYPTION_KEYS: z
    .string()
    .transform((keys) => keys.split(/\s+/))
    .pipe(z.array(setting.secret()))
    .default([]),
};

export const readNotifierSettings = (env: Environment) =>
  readSettings(
    {
      ...keySettings,
      SVC_OUTBOUND_ALLOW: allowListSetting,
      SVC_OUTBOUND_CA_FILE: certificateFile.optional(),
      SVC_SMTP_URL: setting.url('smtp', 'smtps').optional(),
      SVC_MAIL_FROM: z
        .string()
        .regex(
          /^([^<>\p{Cc}]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/u,
          'must be an address, or Name <address>',
        )
        .default('Sortie <sortie@localhost>'),
      SVC_INCIDENT_ALERT_URL: setting.url('https', 'http').default('https://events.pagerduty.com/v2/enqueue'),
      SVC_PUBLIC_URL: setting.publicUrl().optional(),
    },
    env,
  );

export type Settings = ReturnType<typeof readNotifierSettings>;
