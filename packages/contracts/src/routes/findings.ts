import { z } from 'zod';
import { EXAMPLE_ID, id, pageFields, pageQuery, queryBoolean, severity } from '../fields.js';
import { defineRoute } from '../operation.js';
import { scanFinding, targetFinding, userStatus } from '../resources/finding.js';

const service = 'findings';

export const findings = {
  listForTarget: defineRoute({
    name: 'findings.listForTarget',
    service,
    access: 'read',
    method: 'GET',
    path: '/targets/:targetId/findings',
    summary: "List all of a target's findings, deduplicated, newest first",
    params: z.object({ targetId: id }),
    query: z.object({ includeArchived: queryBoolean.default(false) }),
    output: z.object({ findings: z.array(targetFinding) }),
    deadlineSeconds: 60,
  }),
  listForScan: defineRoute({
    name: 'findings.listForScan',
    service,
    access: 'read',
    method: 'GET',
    path: '/scans/:scanId/findings',
    summary: "List a scan's findings, by severity and then position",
    params: z.object({ scanId: id }),
    query: pageQuery.extend({ severity: severity.optional(), userStatus: userStatus.optional() }),
    output: z.object({ findings: z.array(scanFinding), ...pageFields }),
  }),
  setStatus: defineRoute({
    name: 'findings.setStatus',
    service,
    access: 'triage',
    method: 'PATCH',
    path: '/scans/:scanId/findings/:findingId/status',
    summary: "Set a finding's status, in every scan of its target",
    params: z.object({ scanId: id, findingId: id }),
    body: z.strictObject({ userStatus }),
    example: { userStatus: 'in_progress' },
    output: z.object({ finding: scanFinding.pick({ id: true, userStatus: true, updatedAt: true }) }),
    audit: 'finding',
  }),
  reorder: defineRoute({
    name: 'findings.reorder',
    service,
    access: 'triage',
    method: 'PATCH',
    path: '/scans/:scanId/findings/reorder',
    summary: "Set the display order of a scan's findings",
    params: z.object({ scanId: id }),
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
  }),
};
