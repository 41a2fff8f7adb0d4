import { cvssBaseScore } from '@sortie/domain';
import { z } from 'zod';
import { MEBIBYTE } from '../operation.js';
import { id, scannedText, severity } from '../fields.js';
import { findingScope, MAX_AFFECTED_VERSIONS, MAX_VULNERABILITY_IDS } from '../resources/finding.js';
import { routeOutcome } from '../resources/scan-route.js';
import { appProfile } from './app-profile.js';

// Unknown fields are dropped rather than refused, so that a newer engine works with an older server.

export const MAX_BATCH_BYTES = 4 * MEBIBYTE;
export const MAX_BATCH_EVENTS = 10_000;

const notBlank = (maxLength: number) => scannedText(maxLength).trim().min(1);
const name = scannedText(200).trim();
const url = notBlank(16_384);
const prose = scannedText(65_536);

const cweId = z
  .union([z.string().trim(), z.int()])
  .transform((given) => (given === '' ? null : String(given).replace(/^(cwe[- ]?)?0*/i, 'CWE-')))
  .refine((cwe) => cwe === null || /^CWE-\d{1,6}$/.test(cwe), 'Use a CWE id, such as CWE-79');

/** Still common in scanners' output. It is kept, but gives no score. */
const CVSS_2 = /^(CVSS:2\.0\/)?AV:[LAN]\/AC:[HML]\/Au:[MSN]\/C:[NPC]\/I:[NPC]\/A:[NPC](\/|$)/;

const cvssVector = scannedText(300)
  .trim()
  .refine(
    (vector) => vector === '' || CVSS_2.test(vector) || cvssBaseScore(vector) !== undefined,
    'Use a whole CVSS 2, 3.0, 3.1 or 4.0 vector',
  );

const identifyingFields = {
  title: notBlank(500),
  affectedUrl: url,
  tool: name.nullish().describe('Defaults to the name of the engine.'),
  ruleId: name.nullish(),
  scope: findingScope
    .nullish()
    .describe('`site` makes it one finding for the whole origin. With `code`, `affectedUrl` is a file.'),
  anchor: name.nullish().describe("Tells apart one rule's results in one place, such as a file."),
  method: name.nullish(),
  parameter: scannedText(500).nullish(),
  cweId: cweId.nullish(),
};

const reportedComponent = z.object({
  name: notBlank(500),
  version: name.nullish(),
  fixedVersion: name.nullish(),
  ecosystem: name.nullish(),
  purl: scannedText(2000).trim().nullish(),
});

export const reportedFinding = z.object({
  ...identifyingFields,
  severity,
  line: z.int().min(1).max(1_000_000_000).nullish().describe('In the file. It is no part of the identity.'),
  vulnerabilityIds: z
    .array(name)
    .max(MAX_VULNERABILITY_IDS)
    .nullish()
    .describe('By default, the CVEs and GHSAs that its `ruleId` names, or else its title.'),
  component: reportedComponent.nullish().describe('Its name is the `anchor`, unless one is given.'),
  affectedVersions: z
    .array(name)
    .max(MAX_AFFECTED_VERSIONS)
    .nullish()
    .describe("Besides the component's own."),
  formerly: z
    .object(identifyingFields)
    .nullish()
    .describe('How an earlier version of the engine reported it, so that it stays the same finding.'),
  cvssVector: cvssVector.nullish(),
  cvssScore: z.number().min(0).max(10).nullish(),
  description: prose.nullish(),
  evidence: prose.nullish(),
  reproduction: z.array(scannedText(16_384)).max(100).nullish(),
  remediation: prose.nullish(),
  agent: name.nullish(),
});
export type ReportedFinding = z.infer<typeof reportedFinding>;

const findingEvent = z.object({
  type: z.literal('finding'),
  finding: reportedFinding,
  login: name
    .nullish()
    .describe(
      "The login that it was found with, or '' for none. By default, the first that the scan's coverage names.",
    ),
});

const coverageEvent = z
  .object({
    type: z.literal('coverage'),
    rules: z
      .array(z.object({ ruleId: notBlank(200), cweId: cweId.nullish() }))
      .min(1)
      .max(10_000),
    urls: z.array(url).max(10_000),
    tool: name.nullish(),
    method: name.nullish(),
    parameters: z.array(scannedText(500)).max(1000).nullish(),
    login: name.nullish(),
  })
  .describe('Each rule ran to its end on each URL.');
export type CoverageEvent = z.infer<typeof coverageEvent>;

/** A scan that gives a warning with this code verifies no fix. */
export const LOGIN_LOST = 'login_lost';

/** Nothing showed that the app took the scan's login. */
export const LOGIN_UNCONFIRMED = 'login_unconfirmed';

/** Something else answered in the app's place, or nothing did. The warning's message says what was seen. */
export const APP_NOT_SEEN = 'app_not_seen';

/** The runner could not tell the engine what is known of the app, so the engine could not recognise it. */
export const KNOWN_FINDINGS_UNAVAILABLE = 'known_findings_unavailable';

/** The target's rules ask for active testing, and the runner's operator has not allowed it. */
export const ACTIVE_TESTING_REFUSED = 'active_testing_refused';

const appEvent = z
  .object({ type: z.literal('app'), profile: appProfile, login: name.nullish() })
  .describe('What answered, for later scans to compare with. One for each login.');

const inconclusiveEvent = z
  .object({
    type: z.literal('inconclusive'),
    findingIds: z.array(id).max(10_000),
    reason: notBlank(2000).describe('What was seen.'),
    code: name
      .nullish()
      .describe('`app_not_seen` where the app that showed them is not the one that answers.'),
  })
  .describe('These known findings are not verified, whatever is covered.');

const routeEvent = z
  .object({
    type: z.literal('route'),
    method: notBlank(20),
    url: notBlank(2048),
    outcome: routeOutcome,
    source: name.nullish().describe('How it was found, such as `link`.'),
    login: name.nullish().describe("The login that it was requested with, or '' for none."),
    status: z.int().min(100).max(999).nullish(),
    detail: scannedText(500).nullish().describe('Why it was skipped, or what was written.'),
  })
  .describe("For the scan's list of what it reached. It covers nothing.");
export type RouteEvent = z.infer<typeof routeEvent>;

/** The events that the findings service stores. */
export const resultEvent = z.discriminatedUnion('type', [
  findingEvent,
  coverageEvent,
  appEvent,
  inconclusiveEvent,
]);
export type ResultEvent = z.infer<typeof resultEvent>;

const RESULT_TYPES = new Set<string>(resultEvent.options.map(({ shape }) => shape.type.value));

export const isResultEvent = (event: JobEvent): event is ResultEvent => RESULT_TYPES.has(event.type);

/** One line of an engine's standard output, and one element of a runner's batch. */
export const jobEvent = z
  .discriminatedUnion('type', [
    z.object({
      type: z.literal('status'),
      status: z.enum(['provisioning', 'running']),
      login: name.nullish().describe('The label of the credentials that the engine is given.'),
    }),
    z.object({
      type: z.literal('message'),
      agent: notBlank(200),
      kind: z.enum(['thought', 'tool_execution']),
      content: scannedText(16_384),
      tool: name.nullish(),
    }),
    z.object({
      type: z.literal('progress'),
      percent: z.number().min(0).max(100),
      agent: name.nullish(),
      agentStatus: name.nullish(),
      urlsTested: z
        .int()
        .min(0)
        .max(1_000_000_000)
        .nullish()
        .describe('Distinct URLs tested so far, for a scan that is stopped before it reports its coverage.'),
    }),
    z.object({ type: z.literal('warning'), code: notBlank(100), message: scannedText(2000) }),
    routeEvent,
    ...resultEvent.options,
  ])
  .meta({ id: 'JobEvent' });
export type JobEvent = z.infer<typeof jobEvent>;

/** Only the first bad event is explained: explaining a million nested faults would hold up the gateway for seconds. */
export const jobEvents = z.preprocess((events: z.input<typeof jobEvent>[]) => {
  const firstBad = Array.isArray(events) ? events.findIndex((event) => !z.validate(jobEvent, event)) : -1;
  return firstBad === -1 ? events : events.slice(0, firstBad + 1);
}, z.array(jobEvent).max(MAX_BATCH_EVENTS));
