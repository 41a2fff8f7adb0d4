import { isHostPattern, isTimeZone, MAX_TARGET_URL_LENGTH } from '@sortie/domain';
import { z } from 'zod';
import { label, namedObject, text, timestamp, typedTimestamp } from '../fields.js';

export const DEFAULT_MAX_MINUTES = 60;

const urlOrPath = text(MAX_TARGET_URL_LENGTH).describe("A URL or a path, on the target's origin.");

const TIME_ADVICE = 'Use a time on the 24-hour clock, such as 09:00 or 22:30';
const DAY_ADVICE = 'Use 0 for Sunday to 6 for Saturday';

const timeOfDay = (pattern: RegExp) =>
  z
    .string(TIME_ADVICE)
    .trim()
    .regex(pattern, TIME_ADVICE)
    .overwrite((time) => time.padStart(5, '0').replace('24:', '00:'));

const typedWindow = z.strictObject({
  days: z
    .array(z.int(DAY_ADVICE).min(0, DAY_ADVICE).max(6, DAY_ADVICE))
    .min(1, 'Name at least one day, or leave the list out for every day')
    .overwrite((days) => [...new Set(days)].sort((a, b) => a - b))
    .optional()
    .describe('The days on which it starts, where 0 is Sunday. Every day by default.'),
  start: timeOfDay(/^([01]?\d|2[0-3]):[0-5]\d$/),
  end: timeOfDay(/^(([01]?\d|2[0-3]):[0-5]\d|24:00)$/).describe(
    'At or before `start`, this is on the next day.',
  ),
  timeZone: text(64)
    .refine(isTimeZone, 'Use an IANA time zone, such as Europe/Berlin or UTC')
    .optional()
    .describe('UTC by default.'),
});

const hostPatterns = (examples: string) =>
  z.array(text(260).toLowerCase().refine(isHostPattern, `Use a host, such as ${examples}`)).max(100);

export const MAX_EXCLUDED_PATHS = 200;

/** A rule that is left out stays as it is; `null` removes it. */
export const ruleChanges = z
  .strictObject({
    seedUrls: z.array(urlOrPath).max(500).nullable(),
    openApiUrl: urlOrPath.nullable(),
    excludePaths: z
      .array(text(500))
      .max(MAX_EXCLUDED_PATHS)
      .describe(
        'Path prefixes that receive no request. `*` stands for any text. ' +
          "Each starts with `/` or `*`, or is a URL on the target's host. A list in one entry is split.",
      )
      .nullable(),
    maxRequestsPerSecond: z.number().min(0.1).max(1000).nullable(),
    maxMinutes: z.int().min(1).max(1440).nullable(),
    requireLogin: z.boolean().nullable(),
    previewHosts: hostPatterns('pr-*.preview.example.com or localhost:3000')
      .describe('Where a preview may scan in place of the target. `*` stands for any text without a dot.')
      .nullable(),
    externalHosts: hostPatterns('cdn.example.com or *.example.com')
      .describe(
        "Other hosts that the scanner's browser may read from, such as for scripts. They are never tested.",
      )
      .nullable(),
    activeTesting: z
      .boolean()
      .describe('Lets scans submit forms and send test values. For staging data. Needs an `authorization`.')
      .nullable(),
    testingWindows: z
      .array(typedWindow)
      .max(20)
      .describe('When scans may run. With none, that is at any time.')
      .nullable(),
    authorization: z
      .strictObject({ by: label, reference: text(500).optional(), expiresAt: typedTimestamp.optional() })
      .describe('Who allowed the testing. No scan runs after `expiresAt`.')
      .nullable(),
  })
  .partial();
export type RuleChanges = z.infer<typeof ruleChanges>;

export const targetRules = z
  .object({
    seedUrls: z.array(z.string()),
    openApiUrl: z.string(),
    excludePaths: z.array(z.string()),
    maxRequestsPerSecond: z.number(),
    maxMinutes: z.number(),
    requireLogin: z.boolean(),
    previewHosts: z.array(z.string()),
    externalHosts: z.array(z.string()),
    activeTesting: z.boolean(),
    testingWindows: z.array(
      z.object({
        days: z.array(z.number()).optional(),
        start: z.string(),
        end: z.string(),
        timeZone: z.string().optional(),
      }),
    ),
    authorization: z.object({
      by: z.string(),
      reference: z.string().optional(),
      expiresAt: timestamp.optional(),
    }),
  })
  .partial()
  .meta({ id: 'TargetRules' });
export type TargetRules = z.infer<typeof targetRules>;

/** The target's rules as a scan runs under them: always with a time limit. */
export const scanRules = namedObject('ScanRules', {
  ...targetRules.shape,
  maxMinutes: z.number().default(DEFAULT_MAX_MINUTES),
});
export type ScanRules = z.infer<typeof scanRules>;
