import { z } from 'zod';
import { ACTOR_TYPES } from '../callers.js';
import { count, id, namedObject, severity, timestamp } from '../fields.js';

export const userStatus = z.enum(['open', 'in_progress', 'fixed', 'accepted_risk', 'false_positive']);
export type UserStatus = z.infer<typeof userStatus>;

/** Somebody has decided to live with it, or that it is not real. */
export const isDismissed = (status: UserStatus): boolean =>
  status === 'accepted_risk' || status === 'false_positive';

export const isOpen = (status: UserStatus): boolean => status === 'open' || status === 'in_progress';

export const findingScope = z.enum(['page', 'site', 'code']);
export type FindingScope = z.infer<typeof findingScope>;

export const presence = z
  .enum(['present', 'verified_fixed', 'not_retested'])
  .describe('What the scans have shown, whatever the status says.');
export type Presence = z.infer<typeof presence>;

export const retestOutcome = z.enum(['fixed', 'still_present']);
export type RetestOutcome = z.infer<typeof retestOutcome>;

export const manualRetest = z
  .object({ by: z.string().describe("The key's name."), at: timestamp, note: z.string() })
  .meta({
    id: 'ManualRetest',
    description: "A person's word that they tested it again, and found it fixed.",
  });
export type ManualRetest = z.infer<typeof manualRetest>;

/** How many findings one request may triage. */
export const MAX_BULK_FINDINGS = 10_000;

export const MAX_LOCATIONS = 100;
export const locations = z
  .array(z.string())
  .describe(`The actual URLs, or files and lines, where it was seen, up to ${MAX_LOCATIONS}.`);

export const matchedOn = z
  .object({
    version: z.int(),
    tool: z.string(),
    rule: z.string(),
    location: z.string(),
    method: z.string().nullable(),
    parameter: z.string().nullable(),
    anchor: z
      .string()
      .optional()
      .describe(
        "Tells apart one rule's results in one place: a package, a fingerprint, a hash or their order.",
      ),
  })
  .meta({
    id: 'MatchedOn',
    description: 'The parts of the fingerprint. Results that share them are one finding.',
  });
export type MatchedOn = z.infer<typeof matchedOn>;

export const externalRef = z
  .object({
    integrationId: id,
    provider: z.string(),
    key: z.string().describe("The ticket's key, or the page's dedup key."),
    url: z.string().nullable(),
    createdAt: timestamp,
  })
  .meta({ id: 'ExternalRef', description: 'A ticket or page that an integration opened.' });
export type ExternalRef = z.infer<typeof externalRef>;

export const MAX_VULNERABILITY_IDS = 2000;
export const MAX_AFFECTED_VERSIONS = 100;

export const component = z
  .object({
    name: z.string(),
    version: z.string().nullable().describe('The newest, where several are affected.'),
    fixedVersion: z.string().nullable().describe("That version's fix."),
    ecosystem: z.string().nullable().describe("A purl's type where one fits, such as `npm` or `deb`."),
    purl: z.string().nullable(),
  })
  .meta({ id: 'Component', description: 'A vulnerable package.' });
export type Component = z.infer<typeof component>;

// What a scanner says of a finding. Each field is a column of the same name, which the findings service selects by
// these schemas, and which it fills from the field of that name in `reportedFinding`.

/** In every view of a finding, lists included. */
export const headline = z.object({
  title: z.string(),
  severity,
  tool: z.string().describe('In lower case.'),
  vulnerabilityIds: z.array(z.string()).describe('Its CVE, GHSA and other ids.'),
  component: component.nullable(),
  affectedVersions: z.array(z.string()).describe('Every version of the component that was found with it.'),
});

/** How many of a finding's ids, and of its affected versions, an event has. */
export const MAX_LISTED_IN_EVENT = 20;

/** What an event says of a finding's tool, ids and package. */
export const findingBrief = headline.pick({ tool: true, component: true }).extend({
  vulnerabilityIds: z.array(z.string()).describe(`The first ${MAX_LISTED_IN_EVENT}.`),
  vulnerabilityIdCount: count,
  affectedVersions: z.array(z.string()).describe(`The first ${MAX_LISTED_IN_EVENT}.`),
  affectedVersionCount: count,
});
export type FindingBrief = z.infer<typeof findingBrief>;

/** In every view but the lists of a target's findings and of a scan's changes. */
export const writeUp = z.object({
  cvssScore: z.number().nullable(),
  cvssVector: z.string().nullable(),
  description: z.string(),
  evidence: z.string(),
  reproduction: z.array(z.string()),
  remediation: z.string(),
});

const epss = z
  .object({
    score: z.number().describe('The chance of exploitation in the next 30 days, from 0 to 1.'),
    percentile: z.number().describe('The share of all CVEs that score no higher, from 0 to 1.'),
    date: z.iso.date().nullable().describe("The feed's, if its file gave one."),
  })
  .meta({ id: 'Epss', description: "FIRST's estimate for whichever of a finding's CVEs scores highest." });

/** What the advisory feeds say of a finding's CVEs. It is looked up when the finding is read. */
export const risk = z.object({
  knownExploited: z
    .boolean()
    .describe("CISA's KEV catalogue lists one of its CVEs. False while none is loaded."),
  knownExploitedSince: z.iso
    .date()
    .nullable()
    .describe('When the first of them was listed, if the catalogue says.'),
  kevDate: z.iso
    .date()
    .nullable()
    .describe("The catalogue's date. Null while none is loaded, or if it gave none."),
  epss: epss.nullable(),
});
export type Risk = z.infer<typeof risk>;

export const scanFinding = namedObject('ScanFinding', {
  id,
  scanId: id,
  targetFindingId: id
    .nullable()
    .describe('The deduplicated finding; null until the first scan of it settles.'),
  ...headline.shape,
  ...risk.shape,
  cweId: z.string().nullable(),
  ...writeUp.shape,
  affectedUrl: z.string(),
  locations,
  agent: z.string(),
  matchedOn,
  userStatus,
  externalRefs: z.array(externalRef),
  position: count,
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type ScanFinding = z.infer<typeof scanFinding>;

export const targetFinding = namedObject('TargetFinding', {
  id,
  ...headline.shape,
  ...risk.shape,
  userStatus,
  affectedEndpoint: z.string(),
  cwe: z.string().nullable(),
  locations,
  matchedOn,
  externalRefs: z.array(externalRef),
  lifecycle: z.object({
    targetId: id,
    fingerprint: z.string(),
    firstSeenScanId: id,
    lastSeenScanId: id,
    appearanceCount: count,
    firstSeenAt: timestamp,
    lastSeenAt: timestamp,
    presence,
    verifiedAt: timestamp
      .nullable()
      .describe('The start of the latest scan that looked again and did not find it.'),
    manualRetest: manualRetest.nullable().describe('Null again once the status changes.'),
    dueAt: timestamp.nullable(),
    isOverdue: z.boolean(),
    acceptedUntil: timestamp.nullable(),
    needsReview: z
      .boolean()
      .describe('It has got worse since it was dismissed, or only its order matched it to a result.'),
    doneAt: timestamp.nullable(),
    archivedAt: timestamp.nullable(),
    isArchived: z.boolean(),
    appearances: z.array(z.object({ scanId: id, severity, detectedAt: timestamp })).describe('Oldest first.'),
  }),
});
export type TargetFinding = z.infer<typeof targetFinding>;

const historyEntry = z.object({
  from: userStatus,
  to: userStatus.describe('The same as `from` where only a note, an expiry or a retest was added.'),
  actor: z.object({
    type: z.enum([...ACTOR_TYPES, 'scan', 'system']),
    id: id.nullable(),
    name: z.string().nullable(),
  }),
  retest: retestOutcome.nullable().describe('What the actor found, where this is a retest of their own.'),
  note: z.string().nullable(),
  acceptedUntil: timestamp.nullable(),
  createdAt: timestamp,
});

export const targetFindingDetail = targetFinding
  .extend({
    ...writeUp.shape,
    history: z.array(historyEntry).describe('Oldest first.'),
  })
  .meta({ id: 'TargetFindingDetail' });
export type TargetFindingDetail = z.infer<typeof targetFindingDetail>;

const days = z.int().min(1).max(3650).nullable();

/** Days from a finding's opening to its due date. Null gives none. */
export const dueDays = z.strictObject({ critical: days, high: days, medium: days, low: days, info: days });
export type DueDays = z.infer<typeof dueDays>;
