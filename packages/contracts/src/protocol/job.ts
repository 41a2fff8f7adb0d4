import { ADDRESS_CLASSES } from '@sortie/domain';
import { z } from 'zod';
import { id, namedObject, severity, visibility } from '../fields.js';
import { findingScope } from '../resources/finding.js';
import { scanRules } from '../resources/rules.js';
import { imageDigest, type ModelPreset, modelPreset } from '../resources/scan.js';
import { knownApp } from './app-profile.js';
import { credentials, modelRoute } from './credentials.js';
import { retireJsFeed } from './retirejs-feed.js';

/** What a runner claims. */
export const job = namedObject('Job', {
  id,
  scanId: id,
  attempt: z.int(),
  target: z.object({ id, domain: z.string(), scanUrl: z.string(), visibility, network: z.string() }),
  engine: z.string(),
  imageRef: z.string(),
  imageDigest,
  modelPreset,
  rules: scanRules,
  isRetest: z.boolean(),
});
export type Job = z.infer<typeof job>;

/** A finding that a job should look at again. */
export const knownFinding = namedObject('KnownFinding', {
  id,
  title: z.string(),
  severity,
  tool: z.string(),
  ruleId: z.string().nullable(),
  rule: z.string().optional().describe('What coverage must name as its `ruleId`, even where that is null.'),
  cweId: z.string().nullable(),
  scope: findingScope,
  method: z.string().nullable(),
  parameter: z.string().nullable(),
  affectedUrl: z.string(),
  locations: z.array(z.string()),
  login: z.string().nullish().describe('The label of the login that it was last found with.'),
  appScanId: id.nullish().describe("Which of the job's `apps` showed it."),
});
export type KnownFinding = z.infer<typeof knownFinding>;

/** What an engine reads as JSON on its standard input. */
export const engineJob = z.object({
  ...job.shape,
  findings: z
    .array(knownFinding)
    .optional()
    .describe('What to look at again. A retest that has them looks at nothing else.'),
  maskedFindings: z
    .array(knownFinding)
    .optional()
    .describe(
      'Known findings again, with the locations that had a secret masked. Never request one as it is.',
    ),
  apps: z.array(knownApp).optional().describe("What the engine's `app` events said in earlier scans."),
  retireJs: retireJsFeed.optional(),
  exactExcludePaths: z
    .array(z.string())
    .optional()
    .describe(
      '`rules.excludePaths`, but with a folder as `/admin/`, which takes in `/admin` and not `/administrator`.',
    ),
  addresses: z
    .object({ classes: z.array(z.enum(ADDRESS_CLASSES)), ranges: z.array(z.string()) })
    .optional()
    .describe("Where the target's name may lead. By default, to what fits its visibility."),
  credentials: credentials.optional(),
  otherCredentials: z
    .array(credentials)
    .optional()
    .describe('Further identities, each signed in and with its own label, for testing access control.'),
  model: modelRoute.optional().describe("The runner's choice for the job's `modelPreset`."),
  embedding: modelRoute.optional(),
});
export type EngineJob = z.infer<typeof engineJob>;

const PRESET_RATES: Record<ModelPreset, number> = { free: 10, low: 15, medium: 25, high: 40, ultra: 50 };

/** The most requests a second that a job may send: the target's rule, or else the preset's rate. */
export const requestsPerSecondOf = ({ rules, modelPreset }: Pick<Job, 'rules' | 'modelPreset'>): number =>
  rules.maxRequestsPerSecond ?? PRESET_RATES[modelPreset];
