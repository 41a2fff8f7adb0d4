import { z } from 'zod';
import { id, queryInteger, timestamp } from '../fields.js';
import { download } from '../files.js';
import {
  COMPLIANCE_EXPORT_TYPES,
  complianceExport,
  complianceExportFormat,
  NOT_A_CERTIFICATION,
} from '../resources/compliance-export.js';
import { controlAssessment, frameworkDetail, frameworkOutcome } from '../resources/control.js';
import { frameworkId, frameworkSummary } from '../resources/framework.js';
import { complianceOverview, historyPoint, posture } from '../resources/posture.js';
import { period, remediation } from '../resources/remediation.js';
import { defineRoutes } from './define-routes.js';

const shared = { service: 'compliance', access: 'read', method: 'GET', deadlineSeconds: 30 } as const;

const lastDays = z.object({ days: queryInteger(1, 365).default(30) });

export const compliance = defineRoutes('compliance', shared, {
  listFrameworks: {
    path: '/comply/frameworks',
    summary: 'List the frameworks',
    output: z.object({ frameworks: z.array(frameworkSummary) }),
  },
  getOverview: {
    path: '/comply/overview',
    summary: 'Get the posture across all targets',
    output: complianceOverview,
  },
  getPosture: {
    path: '/comply/targets/:targetId/posture',
    summary: "Get a target's posture",
    description: NOT_A_CERTIFICATION,
    output: posture,
    errors: ['no_posture'],
  },
  computePosture: {
    method: 'POST',
    path: '/comply/targets/:targetId/posture/compute',
    summary: "Compute a target's posture again",
    description: 'It is also computed after each scan and each triage, and as evidence grows old.',
    status: 202,
    output: z.object({
      targetId: id,
      status: z.literal('computing'),
      estimatedReadyAt: timestamp,
      message: z.string(),
    }),
    errors: ['no_posture'],
  },
  getHistory: {
    path: '/comply/targets/:targetId/posture/history',
    summary: "Get a target's posture at each completed scan",
    query: lastDays,
    output: z.object({
      targetId: id,
      domain: z.string(),
      period,
      snapshots: z.array(historyPoint).describe('Oldest first.'),
    }),
  },
  listAssessments: {
    path: '/comply/targets/:targetId/assessments',
    summary: "List a target's controls, with their outcomes",
    query: z.object({ frameworkId: frameworkId.optional() }),
    output: z.object({
      targetId: id,
      assessments: z.array(frameworkOutcome.extend({ controls: z.array(controlAssessment) })),
    }),
    errors: ['no_posture'],
  },
  listControls: {
    path: '/comply/targets/:targetId/assessments/:frameworkId/controls',
    summary: "List one framework's controls, with their evidence",
    params: z.object({ targetId: id, frameworkId }),
    output: frameworkDetail,
    errors: ['no_posture'],
  },
  getRemediation: {
    path: '/comply/targets/:targetId/remediation',
    summary: "Get how fast a target's findings are fixed",
    query: lastDays,
    output: remediation,
  },
  createExport: {
    method: 'POST',
    path: '/comply/targets/:targetId/export',
    summary: "Export a target's posture, controls and findings",
    description: 'JSON and CSV are ready at once. A PDF answers 202, and its `downloadUrl` is polled.',
    status: 201,
    body: z.strictObject({ format: complianceExportFormat, frameworkId: frameworkId.nullish() }),
    example: { format: 'csv', frameworkId: 'soc2' },
    output: complianceExport,
    isAccepted: ({ status }: { status: string }) => status === 'generating',
    deadlineSeconds: 80,
    errors: ['no_posture'],
  },
  downloadExport: {
    path: '/comply/exports/:exportId/download',
    summary: 'Download an export',
    output: download,
    downloadTypes: Object.values(COMPLIANCE_EXPORT_TYPES),
    mayBePending: true,
    errors: ['export_failed'],
    deadlineSeconds: 60,
  },
});
