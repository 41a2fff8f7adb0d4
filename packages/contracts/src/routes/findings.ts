import { z } from 'zod';
import {
  count,
  EXAMPLE_ID,
  id,
  pageFields,
  pageQuery,
  queryInteger,
  severity,
  text,
  timestamp,
  typedTimestamp,
} from '../fields.js';
import { scanChanges } from '../resources/change.js';
import { componentSummary } from '../resources/component-summary.js';
import {
  dueDays,
  MAX_BULK_FINDINGS,
  retestOutcome,
  scanFinding,
  targetFinding,
  targetFindingDetail,
  userStatus,
} from '../resources/finding.js';
import { findingFilters, findingSort } from '../resources/finding-filters.js';
import { findingsSummary } from '../resources/findings-summary.js';
import { defineRoutes } from './define-routes.js';

const shared = { service: 'findings' } as const;

const triage = z.strictObject({
  userStatus: userStatus.optional(),
  note: text(2000).optional().describe('Kept in the history.'),
  acceptedUntil: typedTimestamp.nullish().describe('When an accepted risk reopens. Null for never.'),
  dueAt: typedTimestamp.nullish(),
  archived: z.boolean().optional().describe('Only a finding that is fixed or dismissed can be archived.'),
});
export type Triage = z.infer<typeof triage>;

const listFilters = z.object({ targetId: id.optional(), ...findingFilters.shape });
const settings = z.object({ dueDays });

export const findings = defineRoutes('findings', shared, {
  list: {
    access: 'read',
    method: 'GET',
    path: '/findings',
    summary: 'List findings across targets, worst first and then newest first',
    query: z.object({ ...pageQuery.shape, ...listFilters.shape, sort: findingSort }),
    output: z.object({ findings: z.array(targetFinding), ...pageFields }),
    errors: ['not_found'],
  },
  listIds: {
    access: 'read',
    method: 'GET',
    path: '/findings/ids',
    summary: 'List the ids of the findings that match, for triage in bulk',
    query: listFilters.extend({ sort: findingSort }),
    output: z.object({
      ids: z
        .array(id)
        .max(MAX_BULK_FINDINGS)
        .describe(`The first ${MAX_BULK_FINDINGS}, in the list's order.`),
      total: count.describe('How many match, which may be more.'),
    }),
    errors: ['not_found'],
  },
  listComponents: {
    access: 'read',
    method: 'GET',
    path: '/findings/components',
    summary: 'Group the findings that match by their package, worst first',
    description: 'A package is a name, in any letter case, in an ecosystem. Findings with none are left out.',
    query: z.object({ ...pageQuery.shape, ...listFilters.shape }),
    output: z.object({ components: z.array(componentSummary), ...pageFields }),
    errors: ['not_found'],
    deadlineSeconds: 60,
  },
  summary: {
    access: 'read',
    method: 'GET',
    path: '/findings/summary',
    summary: 'Count the open findings, by severity, by target and by day',
    query: z.object({
      targetId: id.optional(),
      days: queryInteger(1, 365).default(30).describe('How many days the history has, including today.'),
    }),
    output: findingsSummary,
    errors: ['not_found'],
  },
  updateMany: {
    access: 'triage',
    method: 'PATCH',
    path: '/findings',
    summary: 'Triage many findings, of any targets, all or nothing',
    body: z.strictObject({ findingIds: z.array(id).min(1).max(MAX_BULK_FINDINGS), ...triage.shape }),
    example: { findingIds: [EXAMPLE_ID], userStatus: 'false_positive', note: 'Test data only.' },
    output: z.object({ updated: count.describe('How many of them changed.') }),
    errors: ['not_found'],
    audit: 'finding',
    deadlineSeconds: 60,
  },
  getSettings: {
    access: 'read',
    method: 'GET',
    path: '/findings/settings',
    summary: 'Get the days that each severity allows for a fix',
    output: settings,
  },
  updateSettings: {
    access: 'manage',
    method: 'PATCH',
    path: '/findings/settings',
    summary: 'Set the days that a severity allows, for findings that open from now on',
    body: z.strictObject({ dueDays: dueDays.partial() }),
    example: { dueDays: { critical: 3, info: null } },
    output: settings,
    audit: 'findingSettings',
  },
  listForTarget: {
    access: 'read',
    method: 'GET',
    path: '/targets/:targetId/findings',
    summary: "List a target's findings, deduplicated, newest first",
    description:
      'The list is whole unless `page` or `limit` is given. Only a page has the fields that count it.',
    query: z.object({
      page: pageQuery.shape.page.unwrap().optional(),
      limit: pageQuery.shape.limit.unwrap().optional(),
      ...findingFilters.shape,
      sort: findingSort,
    }),
    output: z.object({ findings: z.array(targetFinding), ...z.object(pageFields).partial().shape }),
    deadlineSeconds: 60,
  },
  get: {
    access: 'read',
    method: 'GET',
    path: '/targets/:targetId/findings/:id',
    summary: 'Get a finding, with its latest evidence and its history',
    output: z.object({ finding: targetFindingDetail }),
  },
  update: {
    access: 'triage',
    method: 'PATCH',
    path: '/targets/:targetId/findings/:id',
    summary: 'Triage a finding',
    body: triage,
    example: { userStatus: 'accepted_risk', acceptedUntil: '2099-01-31', note: 'Goes with the old shop.' },
    output: z.object({ finding: targetFindingDetail }),
    audit: 'finding',
  },
  recordRetest: {
    access: 'triage',
    method: 'POST',
    path: '/targets/:targetId/findings/:id/retests',
    summary: "Record a person's own retest of a finding",
    description: "It shows as a person's word, under the key's name, and never as verified by a scan.",
    body: z.strictObject({
      outcome: retestOutcome.describe('`fixed` closes the finding, and `still_present` reopens a fixed one.'),
      note: text(2000).describe('What was tried, and what happened.'),
    }),
    example: { outcome: 'fixed', note: 'Asked for /.env by hand, and got a 404.' },
    status: 201,
    output: z.object({ finding: targetFindingDetail }),
    audit: 'finding',
  },
  confirmApp: {
    access: 'triage',
    method: 'POST',
    path: '/scans/:scanId/confirm-app',
    summary: "Confirm that what a scan saw is the target's app, rewritten",
    description: 'It verifies and closes nothing. Later scans and retests that see this app can.',
    body: z.strictObject({ note: text(2000).optional().describe("Kept in the findings' history.") }),
    example: { note: 'The shop was rewritten in March.' },
    output: z.object({
      scanId: id,
      confirmedBy: z.string().describe("The key's name."),
      confirmedAt: timestamp,
      findingCount: count.describe('How many findings a scan of this app can now verify. A preview gives 0.'),
    }),
    errors: ['scan_not_ended', 'no_app_to_confirm'],
    audit: 'scan',
    deadlineSeconds: 60,
  },
  listChanges: {
    access: 'read',
    method: 'GET',
    path: '/scans/:scanId/changes',
    summary: 'List what an ended scan changed, or what a preview would',
    query: z.object({
      limit: queryInteger(0, 1_000_000)
        .optional()
        .describe('Cuts each list to its worst. The counts stay whole.'),
    }),
    output: scanChanges,
    errors: ['scan_not_ended'],
    deadlineSeconds: 60,
  },
  listForScan: {
    access: 'read',
    method: 'GET',
    path: '/scans/:scanId/findings',
    summary: "List a scan's findings, by severity and then position",
    query: pageQuery.extend({ severity: severity.optional(), userStatus: userStatus.optional() }),
    output: z.object({ findings: z.array(scanFinding), ...pageFields }),
  },
  setStatus: {
    access: 'triage',
    method: 'PATCH',
    path: '/scans/:scanId/findings/:findingId/status',
    summary: "Set a finding's status, in every scan of its target",
    params: z.object({
      scanId: id,
      findingId: id.describe('Per scan, or per target if this scan saw it.'),
    }),
    body: z.strictObject({ userStatus, ...triage.pick({ note: true, acceptedUntil: true }).shape }),
    example: { userStatus: 'in_progress' },
    output: z.object({ finding: scanFinding.pick({ id: true, userStatus: true, updatedAt: true }) }),
    audit: 'finding',
  },
  reorder: {
    access: 'triage',
    method: 'PATCH',
    path: '/scans/:scanId/findings/reorder',
    summary: "Set the display order of a scan's findings",
    body: z.strictObject({
      positions: z
        .array(z.strictObject({ findingId: id, position: z.int().min(0).max(1_000_000_000) }))
        .max(10_000)
        .refine(
          (positions) => new Set(positions.map(({ findingId }) => findingId)).size === positions.length,
          'Name each finding once',
        ),
    }),
    example: { positions: [{ findingId: EXAMPLE_ID, position: 0 }] },
    output: z.object({ success: z.literal(true) }),
    audit: 'scan',
  },
});
